using System;
using System.Runtime.InteropServices;

namespace Clinch
{
    /// <summary>What clinch.h has as an array by axis.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Axes<T> where T : unmanaged
    {
        /// <summary>Rightward.</summary>
        public T X;
        /// <summary>Upward.</summary>
        public T Y;
        /// <summary>Toward the camera.</summary>
        public T Z;

        /// <summary>The member for an Axis constant.</summary>
        public readonly T this[uint axis] => axis switch
        {
            Constants.AxisX => X,
            Constants.AxisY => Y,
            Constants.AxisZ => Z,
            _ => throw new ArgumentOutOfRangeException(nameof(axis)),
        };
    }

    /// <summary>A number for each way in which a target's coordinate compares with the actor's.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Relations
    {
        /// <summary>For a target whose coordinate is less.</summary>
        public float Less;
        /// <summary>For one whose coordinate is the same.</summary>
        public float Same;
        /// <summary>For one whose coordinate is greater.</summary>
        public float Greater;
    }
}
