namespace Clinch
{
    /// <summary>An entity's handle. It is an enum so that no number converts to or from it unasked.</summary>
    public enum Entity : ulong
    {
        /// <summary>No entity.</summary>
        None = 0,
    }

    /// <summary>The handle of a set of boxes that entities can share.</summary>
    public enum BoxSet : ulong
    {
        /// <summary>No set.</summary>
        None = 0,
    }

    /// <summary>Whose boxes a call is about: pass an Entity or a BoxSet.</summary>
    public readonly struct Owner
    {
        private Owner(ulong bits) => Bits = bits;

        internal ulong Bits { get; }

        /// <summary>An entity's own boxes.</summary>
        public static implicit operator Owner(Entity entity) => new Owner((ulong)entity);

        /// <summary>A shared set's boxes.</summary>
        public static implicit operator Owner(BoxSet set) => new Owner((ulong)set);
    }
}
