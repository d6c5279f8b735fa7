lilt_module()

# Only these two files may use the wider instructions, and they run only where the processor has them. Their
# scalar loops are meant to stay scalar.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(kernels_avx2.c TARGET_DIRECTORY lilt_objects PROPERTIES
                              COMPILE_OPTIONS "-mavx2;-mfma;-mbmi;-mbmi2;-fno-tree-vectorize")
  set_source_files_properties(kernels_avx512.c TARGET_DIRECTORY lilt_objects PROPERTIES
                              COMPILE_OPTIONS "-mavx512f;-mavx512bw;-mavx512dq;-mavx512vl;-mbmi;-mbmi2;-fno-tree-vectorize")
endif()
