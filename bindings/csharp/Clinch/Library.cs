using System;
using System.Runtime.InteropServices;

namespace Clinch
{
    /// <summary>The calls that need no world.</summary>
    public static unsafe class Library
    {
#if UNITY_IOS && !UNITY_EDITOR
        internal const string Name = "__Internal";
#else
        internal const string Name = "clinch";
#endif

        /// <summary>The loaded library's version, as major * 10000 + minor * 100 + patch.</summary>
        public static uint Version => Native.clinch_version();

        /// <summary>Returns the name of a status in C, such as "CLINCH_ERROR_NULL".</summary>
        public static string StatusName(int status) => Decode(Native.clinch_status_name(status));

        /// <summary>Puts an explanation into one line of words.</summary>
        public static string ExplanationText(Explanation explanation) =>
            Lists.Text(room => WriteText(explanation, room));

        internal static string Decode(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

        // Not a static constructor, which would hide this behind a TypeInitializationException.
        internal static void RequireVersion()
        {
            int status = Native.clinch_version_check(Constants.VersionMajor, Constants.VersionMinor);
            if (status != Constants.Ok)
            {
                string wanted = $"{Constants.VersionMajor}.{Constants.VersionMinor}";
                throw new ClinchException(status, $"the library does not serve clinch {wanted}");
            }
        }

        internal static void Check(int status, string function)
        {
            if (status < 0)
            {
                throw new ClinchException(status, $"{function}: {StatusName(status)}");
            }
        }

        private static int WriteText(Explanation explanation, Span<byte> room)
        {
            uint length;
            fixed (byte* buffer = room)
            {
                int status = Native.clinch_explanation_text(&explanation, buffer, (uint)room.Length, &length);
                Check(status, "clinch_explanation_text");
            }
            return (int)length;
        }
    }

    /// <summary>A call was refused, and changed nothing.</summary>
    public sealed class ClinchException : Exception
    {
        internal ClinchException(int status, string message) : base(message) => Status = status;

        /// <summary>One of the Error constants.</summary>
        public int Status { get; }
    }
}
