using System;
using System.Collections;
using System.Linq;
using System.Reflection;
using Clinch;

/// <summary>Runs each public method of each subclass as a test, on a world of its own.</summary>
internal abstract class Fixture : IDisposable
{
    protected World World { get; } = new World(tag: 65535);

    public void Dispose() => World.Dispose();

    protected static void Equal<T>(T expected, T actual)
    {
        if (!StructuralComparisons.StructuralEqualityComparer.Equals(expected, actual))
        {
            throw new InvalidOperationException($"expected {expected}, not {actual}");
        }
    }

    protected static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T thrown)
        {
            return thrown;
        }
        throw new InvalidOperationException($"expected a {typeof(T).Name}");
    }

    protected static int Refusal(Action action) => Throws<ClinchException>(action).Status;

    protected static void Collect()
    {
        for (int round = 0; round < 2; round++)
        {
            GC.Collect(GC.MaxGeneration, GCCollectionMode.Forced, blocking: true, compacting: true);
            GC.WaitForPendingFinalizers();
        }
    }

    protected ref Body BodyOf(Entity entity) => ref World.EntityBody(entity)!.Value;

    protected (Entity Target, Entity Follower) BoundPair(ulong config = Constants.BindXTarget)
    {
        var body = new PinnedBody(x: 50);
        (body.Value.Animation, body.Value.Frame) = (3, 2);
        Bind bind = Bind.Create();
        bind.Target = World.EntityAdd(body, key: 1, user: (IntPtr)(-11));
        bind.Config = config;
        Entity follower = World.EntityAdd(new PinnedBody(), key: 2, user: (IntPtr)22);
        World.BindSet(follower, bind);
        return (bind.Target, follower);
    }

    private static int Main()
    {
        const BindingFlags Own = BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly;
        var classes = typeof(Fixture).Assembly.GetTypes().Where(type => type.BaseType == typeof(Fixture));
        MethodInfo[] tests = classes.SelectMany(type => type.GetMethods(Own)).ToArray();
        int failed = 0;
        foreach (MethodInfo test in tests)
        {
            using var fixture = (Fixture)Activator.CreateInstance(test.DeclaringType!)!;
            try
            {
                test.Invoke(fixture, null);
            }
            catch (TargetInvocationException thrown)
            {
                Console.WriteLine($"{test.Name}: {thrown.InnerException}");
                failed++;
            }
        }
        Console.WriteLine($"{tests.Length - failed} passed, {failed} failed");
        return failed == 0 && tests.Length > 0 ? 0 : 1;
    }
}
