using System;
using System.Text;

namespace Clinch
{
    /// <summary>Makes room for a list or a text whose length only the library knows.</summary>
    internal static class Lists
    {
        /// <summary>Writes what fits, and returns how much there is.</summary>
        internal delegate int Fill<T>(Span<T> room);

        internal static T[] All<T>(Fill<T> fill)
        {
            T[] room = Array.Empty<T>();
            for (int count = fill(room); count != room.Length; count = fill(room))
            {
                room = new T[count];
            }
            return room;
        }

        internal static string Text(Fill<byte> fill)
        {
            byte[] terminated = All<byte>(room => fill(room) + 1);
            return Encoding.UTF8.GetString(terminated, 0, terminated.Length - 1);
        }
    }
}
