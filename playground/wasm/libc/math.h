/* The games need so little of the C library that these headers stand in for a WebAssembly one. */
#define copysignf __builtin_copysignf
#define fabsf __builtin_fabsf
#define fmaxf __builtin_fmaxf
#define fminf __builtin_fminf
#define sqrtf __builtin_sqrtf
