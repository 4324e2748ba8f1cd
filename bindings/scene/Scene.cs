// scene.c, in C#.

using System;
using System.Linq;
using Clinch;
using static Clinch.Constants;

internal sealed class Scene
{
    private const int Thrower = 0, Victim = 1;
    private const ulong GrabStep = 20, SaveStep = 25, RollbackStep = 40, EndStep = 60;

    private readonly World world;
    private readonly PinnedBody[] bodies = { new(), new(), new() };
    private readonly Entity[] fighters = new Entity[3];
    private uint hash;

    private Scene(World world)
    {
        this.world = world;
        world.Preset(PresetVersus);
        world.SettingSet(SettingEvents, EventBlocked | EventBindBroken | EventShoveEnded);
        world.SetHooks(new Hooks { Blocking = StopAtPost, SelfToOther = Struggle });

        Box bodyBox = Box.Create(BoxPresetBody);
        bodyBox.MinX = -12.5f;
        bodyBox.MaxX = 12.5f;
        bodyBox.MaxY = 60;
        float[] start = { -60, 0, 90 };
        for (int i = 0; i < fighters.Length; i++)
        {
            bodies[i].Value.X = start[i];
            fighters[i] = world.EntityAdd(bodies[i], key: (ulong)i, user: (IntPtr)i);
            world.BoxDeclare(fighters[i], bodyBox);
        }

        Box wind = Box.Create(BoxPresetPlain);
        wind.Slot = 1;
        wind.MaxX = 200;
        wind.Attempt.X.Greater = 0.3f;
        world.BoxDeclare(fighters[Thrower], wind);

        Point hand = Point.Create();
        hand.X = 30;
        hand.Y = 20;
        world.PointDeclare(fighters[Thrower], hand);
    }

    private static void Main()
    {
        using var world = new World(tag: 65535);
        var scene = new Scene(world);
        scene.Play(0, SaveStep);
        byte[] snapshot = world.SnapshotSave();
        Body[] saved = scene.bodies.Select(body => body.Value).ToArray();
        scene.Play(SaveStep, RollbackStep);
        world.SnapshotRestore(snapshot);
        for (int i = 0; i < saved.Length; i++)
        {
            scene.bodies[i].Value = saved[i];
        }
        scene.Play(SaveStep, EndStep);
        Console.WriteLine($"{scene.hash:x8}");
    }

    private static float StopAtPost(in Move move, ref ulong blocker)
    {
        if (move.To.X <= 110)
        {
            return 1;
        }
        blocker = (ulong)move.Entity;
        return 0;
    }

    private void Mix(uint word) => hash = (hash * 31) + word;

    private void MixFloat(float number) => Mix((uint)BitConverter.SingleToInt32Bits(number));

    private void MixWide(ulong wide)
    {
        Mix((uint)wide);
        Mix((uint)(wide >> 32));
    }

    private void Struggle(Entity follower, IntPtr index, Entity target, IntPtr targetIndex)
    {
        bodies[index].Value.Frame += 1;
        MixWide((ulong)follower);
        MixWide((ulong)target);
    }

    private void Grab()
    {
        Bind hold = Bind.Create();
        hold.Target = fighters[Thrower];
        hold.Config = BindXyzTarget;
        hold.TargetPoint = 1;
        hold.EaseSteps = 3;
        hold.Duration = 10;
        world.BindSet(fighters[Victim], hold);
    }

    private void Hurl(Entity victim, Entity thrower)
    {
        Shove shove = Shove.Create();
        shove.Speed.X = 12;
        shove.Decay = 0.9f;
        shove.Steps = 15;
        shove.Source = thrower;
        world.ShoveSet(victim, shove);
    }

    private void Play(ulong first, ulong end)
    {
        for (ulong step = first; step < end; step++)
        {
            if (step < GrabStep)
            {
                bodies[Thrower].Value.X += 3;
            }
            else if (step == GrabStep)
            {
                Grab();
            }
            world.Tick(step);
            foreach (Event happened in world.EventsGet(0))
            {
                Mix(happened.Kind);
                MixWide((ulong)happened.Entity);
                MixWide(happened.Blocker);
                if (happened.Kind == EventBindBroken)
                {
                    Hurl(happened.Entity, happened.Other);
                }
            }
            foreach (PinnedBody body in bodies)
            {
                MixFloat(body.Value.X);
                MixFloat(body.Value.Y);
                Mix((uint)body.Value.Frame);
            }
            MixWide(world.SnapshotChecksum());
        }
    }
}
