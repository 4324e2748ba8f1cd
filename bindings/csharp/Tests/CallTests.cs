using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Clinch;
using static Clinch.Constants;

/// <summary>CLINCH_FACTS names a file of what the program of facts.awk prints.</summary>
internal sealed class CallTests : Fixture
{
    private const BindingFlags AnyCase = BindingFlags.IgnoreCase | BindingFlags.Public
        | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    public void TheApiIsThatOfC()
    {
        foreach (string[] fact in Facts("constant"))
        {
            FieldInfo field = typeof(Constants).GetField(fact[0] == "world" ? "WorldEntity" : fact[0], AnyCase)!;
            Equal(fact[1], Convert.ToString(field.GetRawConstantValue(), CultureInfo.InvariantCulture));
        }
        foreach (string[] fact in Facts("struct"))
        {
            Equal(fact[1], $"{Marshal.SizeOf(StructNamed(fact[0]))}");
        }
        foreach (string[] fact in Facts("member"))
        {
            Type type = StructNamed(fact[0]);
            Equal(fact[2], $"{Marshal.OffsetOf(type, type.GetField(fact[1], AnyCase)!.Name)}");
        }
        string[] others = { "create", "destroy", "lock", "unlock", "versioncheck", "bodiesmoved" };
        var names = Facts("function").Select(fact => fact[0].Replace("world", "")).Except(others);
        bool IsMissing(string name) => !name.EndsWith("init", StringComparison.Ordinal)
            && World.GetType().GetMember(name, AnyCase).Length + typeof(Library).GetMember(name, AnyCase).Length == 0;
        Equal("", string.Join(' ', names.Where(IsMissing)));
    }

    public void ARefusalHasTheStatusAndTheMessage()
    {
        var refusal = Throws<ClinchException>(() => World.LimitsSet(float.NaN, 1, 0, 1));
        Equal((ErrorNotFinite, World.Message), (refusal.Status, refusal.Message));
        Equal("clinch_limits_set", refusal.Message.Split(':')[0]);
        Equal(ErrorUnknownConstant, Refusal(() => Box.Create(99)));
        Equal(ErrorStructSize, Refusal(() => World.BindSet(BoundPair().Follower, new Bind())));
    }

    public void AFaultIsReturnedAndNotThrown()
    {
        Entity follower = BoundPair().Follower;
        Equal(Ok, World.Tick(0));
        BodyOf(follower).X = float.PositiveInfinity;
        Equal(Faults, World.Tick(1));
    }

    public void AHandleKeepsEveryBit()
    {
        var (target, follower) = BoundPair();
        Equal(false, (Entity)(ulong)(double)follower == follower);
        World.BindSetProperty(target, BindPropertyTarget, (long)follower);
        Equal(follower, World.BindGet(target).Target);
        Equal(follower, (Entity)World.BindGetProperty(target, BindPropertyTarget));
        World.OrderSet(new[] { follower, target });
        Equal(new[] { follower, target }, World.OrderGet());
    }

    public void ListsOutputsAndTextsComeWhole()
    {
        Entity[] entities = Enumerable.Range(0, 100).Select(x => World.EntityAdd(new PinnedBody(x), (ulong)x)).ToArray();
        Equal(entities, World.OrderGet());
        BoxSet set = World.BoxSetCreate();
        Box box = Box.Create(BoxPresetPlain);
        for (; box.Slot < 20; box.Slot++, box.MaxX++)
        {
            World.BoxDeclare(set, box);
        }
        World.BoxesUse(entities[0], set);
        Equal(19, World.BoxesActive(entities[0])[^1].Max[AxisX]);
        Equal('\n', World.BoxesDump(set)[^1]);
        Explanation explanation = World.Explain(entities[0], entities[50], 0)[19];
        Equal((VerdictOutside, 31f), (explanation.Verdict, explanation.Distance));
        Equal(true, Library.ExplanationText(explanation).Contains("31"));
        World.SolidTuningSet(2, 3);
        Equal((2, 3), World.SolidTuningGet());
        World.WallsSet(new[] { new Footprint { Z = 5, UpperRight = 9, LowerRight = 9, Depth = 9, Height = 4 } });
        Equal(4, World.FloorUnder(1, 10, 0).Height);
    }

    public void AStepWithARollbackMakesNoGarbage()
    {
        BoundPair();
        World.SetHooks(new Hooks { SelfToOther = (_, _, _, _) => { } });
        var events = new Event[8];
        var snapshot = new byte[4096];
        long allocated = 0;
        for (ulong step = 0; step < 2; step++)
        {
            allocated = GC.GetAllocatedBytesForCurrentThread();
            int size = World.SnapshotSave(snapshot);
            World.Tick(step);
            World.EventsGet(0, events);
            World.SnapshotRestore(snapshot.AsSpan(0, size));
        }
        Equal(allocated, GC.GetAllocatedBytesForCurrentThread());
    }

    // Each name is in lower case, without its prefix and its underscores.
    private static string[][] Facts(string kind)
    {
        var lines = File.ReadLines(Environment.GetEnvironmentVariable("CLINCH_FACTS")!);
        var words = lines.Select(line => line.ToLowerInvariant().Replace("clinch_", "").Replace("_", "").Split());
        string[][] facts = words.Where(fact => fact[0] == kind).Select(fact => fact[1..]).ToArray();
        Equal(true, facts.Length > 0);
        return facts;
    }

    private static Type StructNamed(string name)
    {
        Type? Find(string prefix) => typeof(World).Assembly.GetType($"Clinch.{prefix}{name}", false, ignoreCase: true);
        return Find("Native") ?? Find("")!;
    }
}
