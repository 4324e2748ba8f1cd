using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Clinch
{
    /// <summary>
    /// A set of entities, with their binds, boxes and stage. A refused call throws a ClinchException.
    /// </summary>
    public sealed unsafe partial class World : IDisposable
    {
        private IntPtr pointer;
        // Weak, so that a world which nobody disposes of can be collected.
        private GCHandle context;
        private Hooks? hooks;
        private ExceptionDispatchInfo? failure;

        /// <summary>Makes an empty world. Worlds with different tags refuse each other's handles.</summary>
        public World(ushort tag = 0)
        {
            Library.RequireVersion();
            IntPtr made;
            Library.Check(Native.clinch_world_create(tag, &made), "clinch_world_create");
            pointer = made;
            context = GCHandle.Alloc(this, GCHandleType.WeakTrackResurrection);
        }

        /// <summary>Frees a world that was not disposed of.</summary>
        ~World() => Free();

        /// <summary>Every call locks this. Lock it to keep other threads out while you touch bodies.</summary>
        public object SyncRoot { get; } = new object();

        /// <summary>Why the latest refused call was refused, or what the latest fault was.</summary>
        public string Message
        {
            get
            {
                lock (SyncRoot)
                {
                    string message = Library.Decode(Native.clinch_world_message(Pointer));
                    GC.KeepAlive(this);
                    return message;
                }
            }
        }

        /// <summary>The hooks, unless one has thrown during this call or disposed of the world.</summary>
        internal Hooks? LiveHooks => failure is null ? hooks : null;

        private IntPtr Pointer =>
            pointer != IntPtr.Zero ? pointer : throw new ObjectDisposedException(nameof(World));

        /// <summary>Frees the world. Any later call throws an ObjectDisposedException.</summary>
        public void Dispose()
        {
            Free();
            GC.SuppressFinalize(this);
        }

        /// <summary>
        /// Replaces all of the hooks with a copy of these. If one throws, the call finishes without
        /// hooks, and then throws the same exception.
        /// </summary>
        public void SetHooks(Hooks hooks)
        {
            Hooks copy = (hooks ?? throw new ArgumentNullException(nameof(hooks))).Copy();
            lock (SyncRoot)
            {
                NativeHooks native = Callbacks.For(copy, GCHandle.ToIntPtr(context));
                Check(Native.clinch_world_set_hooks(Pointer, &native));
                this.hooks = copy;
            }
        }

        /// <summary>Says what each of the actor's slots would do to the target at this step.</summary>
        public Explanation[] Explain(Entity actor, Entity target, ulong step)
        {
            var slots = new Explanation[Constants.Slots];
            uint stride = (uint)sizeof(Explanation);
            lock (SyncRoot)
            {
                fixed (Explanation* room = slots)
                {
                    Check(Native.clinch_explain(Pointer, actor, target, step, room, stride, Constants.Slots));
                }
            }
            return slots;
        }

        internal static World Of(IntPtr context) => (World)GCHandle.FromIntPtr(context).Target;

        /// <summary>Keeps what a hook threw until the library has returned.</summary>
        internal void Defer(Exception thrown) => failure = ExceptionDispatchInfo.Capture(thrown);

        private int Check(int status)
        {
            ExceptionDispatchInfo? deferred = failure;
            failure = null;
            deferred?.Throw();
            return status >= 0 ? status : throw new ClinchException(status, Message);
        }

        private void Free()
        {
            lock (SyncRoot)
            {
                if (pointer != IntPtr.Zero)
                {
                    Native.clinch_world_destroy(pointer);
                    pointer = IntPtr.Zero;
                    context.Free();
                    hooks = null;
                    bodies.Clear();
                }
            }
        }
    }

    /// <summary>Has IL2CPP and Mono compile a callback ahead of time. They know it by its name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type callback) => Callback = callback;

        public Type Callback { get; }
    }
}
