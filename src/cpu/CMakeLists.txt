lilt_module()

# Only these two files may use the wider instructions, and they run only where the processor has them.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(kernels_avx2.c TARGET_DIRECTORY lilt_objects PROPERTIES
                              COMPILE_OPTIONS "-mavx2;-mbmi;-mbmi2")
  set_source_files_properties(kernels_avx512.c TARGET_DIRECTORY lilt_objects PROPERTIES
                              COMPILE_OPTIONS "-mavx512f;-mavx512bw;-mavx512dq;-mavx512vl;-mbmi;-mbmi2")
endif()
