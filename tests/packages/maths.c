/* With LIBRARY, a maths library whose answers give it away. Without, a host that links it after clinch. */
double cbrt(double x);
double sqrt(double x);
double fmod(double x, double y);

#if defined LIBRARY
double cbrt(double x) { return -x; }
double sqrt(double x) { return -x; }
double fmod(double x, double y) { return -x * y; }
#else
#include <clinch.h>
#include <stdio.h>

int main(void)
{
    if (clinch_version() == 0) return 1;
    printf("%g %g %g\n", cbrt(27), sqrt(4), fmod(7, 3));
    return 0;
}
#endif
