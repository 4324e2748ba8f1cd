using System.Runtime.InteropServices;

namespace Clinch
{
    /// <summary>A body that stays put in memory, where a world reads and writes it.</summary>
    public sealed unsafe class PinnedBody
    {
        private readonly Body[] cell = { Body.Create() };
        private GCHandle pin;

        /// <summary>Makes a body that stands here and faces right.</summary>
        public PinnedBody(float x = 0, float y = 0, float z = 0)
        {
            (Value.X, Value.Y, Value.Z) = (x, y, z);
            pin = GCHandle.Alloc(cell, GCHandleType.Pinned);
        }

        /// <summary>A world keeps its bodies alive, so none points to this one any more.</summary>
        ~PinnedBody()
        {
            if (pin.IsAllocated)
            {
                pin.Free();
            }
        }

        /// <summary>The body itself. Copy it to save it, and assign to it to roll it back.</summary>
        public ref Body Value => ref cell[0];

        internal static Body* AddressOf(PinnedBody? body) =>
            body is null ? null : (Body*)body.pin.AddrOfPinnedObject();
    }
}
