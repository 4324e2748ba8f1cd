using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Clinch
{
    /// <summary>What an entity has that no snapshot holds.</summary>
    public struct Pointers
    {
        /// <summary>Null with a ReadBody hook.</summary>
        public PinnedBody? Body;
        /// <summary>What hooks and events give for it.</summary>
        public IntPtr User;
        /// <summary>The MetaData of its bind.</summary>
        public IntPtr MetaData;
    }

    /// <summary>A data hook for one restore. It returns null to have the snapshot refused.</summary>
    public delegate Pointers? FindPointers(ulong key, Entity entity);

    public sealed unsafe partial class World
    {
        private static readonly FindCallback KeptFind = Find;

        // The running restore's hook, and the bodies that it has given so far.
        private (FindPointers Find, Dictionary<Entity, PinnedBody?> Found)? search;

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int FindCallback(IntPtr context, ulong key, Entity entity, NativePointers* native);

        /// <summary>Saves all that affects later results but the bodies, and returns its size.</summary>
        public int SnapshotSave(Span<byte> buffer)
        {
            uint size;
            lock (SyncRoot)
            {
                fixed (byte* room = buffer)
                {
                    Check(Native.clinch_snapshot_save(Pointer, (IntPtr)room, (uint)buffer.Length, &size));
                }
            }
            return (int)size;
        }

        /// <summary>Saves all that affects later results but the bodies, in a new array.</summary>
        public byte[] SnapshotSave()
        {
            lock (SyncRoot)
            {
                var snapshot = new byte[SnapshotSize()];
                SnapshotSave(snapshot);
                return snapshot;
            }
        }

        /// <summary>
        /// Puts the world back as it was saved. Without a hook, each entity keeps its body and its
        /// user, so none may have been removed since.
        /// </summary>
        public void SnapshotRestore(ReadOnlySpan<byte> snapshot, FindPointers? find = null)
        {
            IntPtr callback = find is null ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(KeptFind);
            lock (SyncRoot)
            {
                var outer = search;
                search = find is null ? null : (find, new Dictionary<Entity, PinnedBody?>());
                try
                {
                    fixed (byte* bytes = snapshot)
                    {
                        uint size = (uint)snapshot.Length;
                        Check(Native.clinch_snapshot_restore(Pointer, (IntPtr)bytes, size, callback, (IntPtr)context));
                    }
                    bodies = search?.Found ?? bodies;
                }
                finally
                {
                    search = outer;
                }
            }
        }

        [MonoPInvokeCallback(typeof(FindCallback))]
        private static int Find(IntPtr context, ulong key, Entity entity, NativePointers* native)
        {
            World world = Of(context);
            try
            {
                if (world.search is { } search && search.Find(key, entity) is { } pointers)
                {
                    search.Found[entity] = pointers.Body;
                    native->Body = PinnedBody.AddressOf(pointers.Body);
                    native->User = pointers.User;
                    native->MetaData = pointers.MetaData;
                    return 1;
                }
            }
            catch (Exception thrown)
            {
                world.Defer(thrown);
            }
            return 0;
        }
    }
}
