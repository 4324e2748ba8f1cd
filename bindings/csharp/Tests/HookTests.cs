using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Clinch;
using static Clinch.Constants;

internal sealed class HookTests : Fixture
{
    public void WhatAHookThrowsComesOutAfterTheCall()
    {
        Entity follower = BoundPair().Follower;
        var thrown = new FormatException();
        int later = 0;
        World.SetHooks(new Hooks { OtherToSelf = (_, _, _, _) => throw thrown, SelfToOther = (_, _, _, _) => later++ });
        Equal(thrown, Throws<FormatException>(() => World.Tick(0)));
        Equal((50f, 0), (BodyOf(follower).X, later));
        World.SetHooks(new Hooks());
        Equal(Ok, World.Tick(1));
    }

    public void AHookThatThrowsMovesNobodyAndEndsNoBind()
    {
        var (target, follower) = BoundPair(BindAnimationTarget | BindAnimationRemove);
        World.SetHooks(new Hooks
        {
            Blocking = (in Move _, ref ulong _) => throw new FormatException(),
            FrameCount = (_, _, _) => throw new FormatException(),
        });
        Throws<FormatException>(() => World.EntityMoveBy(target, 5, 0, 0));
        Throws<FormatException>(() => World.Tick(0));
        Equal((50f, target), (BodyOf(target).X, World.BindGet(follower).Target));
    }

    public void AHookMayReplaceItselfAndCatchARefusal()
    {
        BoundPair();
        var statuses = new List<int>();
        void First()
        {
            World.SetHooks(new Hooks { SelfToOther = (_, _, _, _) => statuses.Add(Ok) });
            Collect();
            statuses.Add(Refusal(() => World.OrderSet(World.OrderGet())));
        }
        World.SetHooks(new Hooks { OtherToSelf = (_, _, _, _) => First() });
        Collect();
        World.Tick(0);
        Equal(new[] { ErrorBusy, Ok }, statuses.ToArray());
    }

    public void GameHooksGetTheirArguments()
    {
        var (target, follower) = BoundPair(BindAnimationTarget | BindFrameTarget | BindAnimationRemove);
        var heard = new Dictionary<string, string>();
        int frames = 5;
        int Hear(string hook, params object[] arguments)
        {
            heard[hook] = string.Join(' ', arguments);
            return frames;
        }
        World.SetHooks(new Hooks
        {
            OtherToSelf = (first, firstUser, second, user) => Hear("first", first, firstUser, second, user),
            SelfToOther = (first, firstUser, second, user) => Hear("second", first, firstUser, second, user),
            FrameCount = (entity, user, animation) => Hear("count", entity, user, animation),
            EnterAnimation = (entity, user, animation) => Hear("animation", entity, user, animation),
            EnterFrame = (entity, user, frame) => Hear("frame", entity, user, frame),
            Remove = (entity, user, reason) => Hear("remove", entity, user, reason),
        });
        World.Tick(0);
        frames = 0;
        World.Tick(1);
        Equal($"{target} -11 {follower} 22", heard["first"]);
        Equal($"{follower} 22 {target} -11", heard["second"]);
        Equal($"{follower} 22 3", heard["count"]);
        Equal($"{follower} 22 3", heard["animation"]);
        Equal($"{follower} 22 2", heard["frame"]);
        Equal($"{follower} 22 {ReasonAnimation}", heard["remove"]);
    }

    public void AHostMayKeepItsOwnBodiesAndBinds()
    {
        float[] places = { 50, 0 };
        Entity target = Entity.None, cleared = Entity.None;
        void ReadBind(Entity entity, IntPtr user, ref Bind bind)
        {
            bind.Target = entity == target ? Entity.None : target;
            bind.Config = BindXTarget;
            bind.OffsetX = 4;
        }
        World.SetHooks(new Hooks
        {
            ReadBody = (IntPtr user, ref Body body) => body.X = places[user],
            WriteBody = (in Change change) => places[change.User] = change.X,
            ReadBind = ReadBind,
            TargetCleared = (entity, _) => cleared = entity,
        });
        target = World.EntityAdd(null, key: 0, user: (IntPtr)0);
        Entity follower = World.EntityAdd(null, key: 1, user: (IntPtr)1);
        World.Tick(0);
        World.EntityRemove(target);
        Equal((50f, 54f, follower), (places[0], places[1], cleared));
    }

    // IL2CPP can hand native code only a static method that has this attribute.
    public void EveryCallbackCanBeCompiledAheadOfTime()
    {
        const BindingFlags Kept = BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.DeclaredOnly;
        var fields = World.GetType().Assembly.GetTypes().SelectMany(type => type.GetFields(Kept));
        var callbacks = fields.Where(field => field.Name.StartsWith("Kept", StringComparison.Ordinal));
        MethodInfo[] methods = callbacks.Select(field => ((Delegate)field.GetValue(null)!).Method).ToArray();
        Equal(typeof(Hooks).GetProperties().Length + 1, methods.Length);
        foreach (MethodInfo method in methods)
        {
            var attributes = method.CustomAttributes.Select(attribute => attribute.AttributeType.Name);
            Equal(true, method.IsStatic && attributes.Contains("MonoPInvokeCallbackAttribute"));
        }
    }
}
