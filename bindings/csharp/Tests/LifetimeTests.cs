using System;
using System.Runtime.CompilerServices;
using System.Threading;
using Clinch;
using static Clinch.Constants;

internal sealed class LifetimeTests : Fixture
{
    public void ADisposedWorldRefusesCallsEvenIfAHookDisposedOfIt()
    {
        BoundPair();
        World.SetHooks(new Hooks { OtherToSelf = (_, _, _, _) => World.Dispose() });
        Throws<ObjectDisposedException>(() => World.Tick(0));
        Throws<ObjectDisposedException>(() => World.Tick(1));
        Throws<ObjectDisposedException>(() => World.SetHooks(new Hooks()));
        Throws<ObjectDisposedException>(() => World.SnapshotRestore(new byte[8]));
    }

    public void DisposingWaitsForAnotherThreadsCall()
    {
        BoundPair();
        var disposer = new Thread(World.Dispose);
        void StartDisposing()
        {
            disposer.Start();
            disposer.Join(50);
        }
        World.SetHooks(new Hooks { OtherToSelf = (_, _, _, _) => StartDisposing() });
        Equal(Ok, World.Tick(0));
        disposer.Join();
        Throws<ObjectDisposedException>(() => World.Tick(1));
    }

    public void AForgottenWorldIsFreed()
    {
        World? rescued = null;
        Forget(world => rescued = world);
        Collect();
        Throws<ObjectDisposedException>(() => rescued!.Tick(0));
        Equal(Ok, World.Tick(0));
    }

    public void ABodyStaysPutForAsLongAsItsEntity()
    {
        byte[] empty = World.SnapshotSave();
        var (target, follower) = BoundPair();
        World.EntitySetBody(follower, new PinnedBody(y: 7));
        WeakReference[] watched = { Watch(target), Watch(follower) };
        Collect();
        World.Tick(0);
        Equal((50, 7), (BodyOf(follower).X, BodyOf(follower).Y));
        World.EntityRemove(target);
        Collect();
        Equal((false, true), (watched[0].IsAlive, watched[1].IsAlive));
        World.SnapshotRestore(empty);
        for (ulong key = 0; key < 3; key++)
        {
            World.EntityAdd(new PinnedBody(), key);
        }
        Collect();
        Equal(false, watched[1].IsAlive);
    }

    public void ARestoreBringsBackARemovedEntity()
    {
        var (target, follower) = BoundPair();
        byte[] snapshot = World.SnapshotSave();
        World.EntityRemove(target);
        ulong checksum = World.SnapshotChecksum();
        Equal(ErrorSnapshotUnknownKey, Refusal(() => World.SnapshotRestore(snapshot, (_, _) => null)));
        Equal(ErrorSnapshotCorrupt, Refusal(() => World.SnapshotRestore(snapshot.AsSpan(1))));
        Throws<FormatException>(() => World.SnapshotRestore(snapshot, (_, _) => throw new FormatException()));
        Equal(checksum, World.SnapshotChecksum());

        World.SnapshotRestore(
            snapshot, (key, _) => new Pointers { Body = new PinnedBody(key), User = (IntPtr)key, MetaData = (IntPtr)9 });
        Collect();
        World.Tick(0);
        Equal(1, BodyOf(follower).X);
        Equal((2, 9), ((int)World.EntityGet(follower).User, (int)World.BindGet(follower).MetaData));
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void Forget(Action<World> rescue)
    {
        var holder = new Holder(rescue);
        holder.World.SetHooks(new Hooks { Remove = (_, _, _) => GC.KeepAlive(holder) });
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private WeakReference Watch(Entity entity) => new WeakReference(World.EntityBody(entity));

    /// <summary>Hands its world over when both are collected.</summary>
    private sealed class Holder
    {
        private readonly Action<World> rescue;

        public Holder(Action<World> rescue) => this.rescue = rescue;

        ~Holder() => rescue(World);

        public World World { get; } = new World();
    }
}
