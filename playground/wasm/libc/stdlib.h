/* The page supplies this, and throws from it. */
__attribute__((import_module("page"), import_name("exit"))) _Noreturn void exit(int status);
