// Loads each shared library when one of its functions is first called. Loading all fifty takes several times as long as
// drawing an icon, and most runs need few of them: no text, no window, no JPEG.
//
// list.cmake finds the functions, and has the linker send each call to a stub here. Nothing else refers to their
// libraries then, so --as-needed drops them. This is for the program on x86-64; Lilt's libraries link as any others do.
#include <dlfcn.h>
#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { STATUS_CANNOT_LOAD = 127 }; // as from the system's loader

typedef struct {
    void *_Atomic address; // deferred_first_call, until the function is found
    const char *library, *name;
} deferred_function;

// Only the assembly below calls it. Two threads may at once, and store the same address.
__attribute__((visibility("hidden"))) void *deferred_find(deferred_function *function);
void *deferred_find(deferred_function *function) {
    int callers_errno = errno;
    void *library = dlopen(function->library, RTLD_LAZY);
    void *address = library ? dlsym(library, function->name) : NULL;
    if (!address) {
        fprintf(stderr, "lilt: %s\n", dlerror());
        _exit(STATUS_CANNOT_LOAD);
    }
    function->address = address;
    errno = callers_errno;
    return address;
}

// Finds the function at r11 and jumps to it, with each register that can hold an argument as the caller left it.
// clang-format off
__asm__(".pushsection .text\n"
        "deferred_first_call:\n"
        "    endbr64\n"
        "    .irp register, rdi, rsi, rdx, rcx, r8, r9, rax\n" // an odd number, which aligns the stack
        "        push %\\register\n"
        "    .endr\n"
        "    sub $8 * 16, %rsp\n"
        "    .irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"
        "        movaps %xmm\\n, \\n * 16(%rsp)\n"
        "    .endr\n"
        "    mov %r11, %rdi\n"
        "    call deferred_find\n"
        "    mov %rax, %r11\n"
        "    .irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"
        "        movaps \\n * 16(%rsp), %xmm\\n\n"
        "    .endr\n"
        "    add $8 * 16, %rsp\n"
        "    .irp register, rax, r9, r8, rcx, rdx, rsi, rdi\n"
        "        pop %\\register\n"
        "    .endr\n"
        "    jmp *%r11\n"
        ".popsection");
__attribute__((visibility("hidden"))) extern char deferred_first_call[];

// The linker's --wrap option fixes the stub's name.
#define DEFER(library, name) \
    __attribute__((used)) static deferred_function deferred_##name = {deferred_first_call, library, #name}; \
    __asm__(".pushsection .text\n" \
            ".globl __wrap_" #name "\n" \
            "__wrap_" #name ":\n" \
            "    endbr64\n" \
            "    lea deferred_" #name "(%rip), %r11\n" \
            "    jmp *(%r11)\n" \
            ".popsection");
// clang-format on

#include "deferred_functions.h"
