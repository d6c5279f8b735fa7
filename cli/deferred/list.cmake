# cmake -DNM=... -DOBJDUMP=... -DARCHIVES=... -DLIBRARIES=... -P list.cmake
# Writes deferred_functions.h and the link's deferred.options, with what the archives call in the shared libraries.
# A library whose variables they use is left out, since no stub can stand in for those.
cmake_minimum_required(VERSION 3.21)

execute_process(COMMAND ${NM} --portability --undefined-only ${ARCHIVES} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[A-Za-z0-9_]+ U" symbols "${text}")
foreach(symbol ${symbols})
  string(REPLACE " U" "" name ${symbol})
  set(uses_${name} ON)
endforeach()

function(defer library)
  # What has no soname is an archive or a linker script.
  execute_process(COMMAND ${OBJDUMP} --private-headers ${library} OUTPUT_VARIABLE text ERROR_QUIET)
  if(NOT text MATCHES "SONAME +([^\n]+)")
    return()
  endif()
  set(soname ${CMAKE_MATCH_1})
  execute_process(COMMAND ${NM} --portability --dynamic --defined-only ${library} OUTPUT_VARIABLE text
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\n" ";" lines "${text}")
  foreach(line ${lines})
    string(REGEX MATCH "^([^@ ]+)[^ ]* (.)" matched ${line})
    if(NOT uses_${CMAKE_MATCH_1})
      continue()
    elseif(NOT CMAKE_MATCH_2 STREQUAL T)
      return()
    endif()
    string(APPEND functions "DEFER(\"${soname}\", ${CMAKE_MATCH_1})\n")
    string(APPEND options "-Wl,--wrap=${CMAKE_MATCH_1}\n")
  endforeach()
  set(functions "${functions}" PARENT_SCOPE)
  set(options "${options}" PARENT_SCOPE)
endfunction()

list(REMOVE_DUPLICATES LIBRARIES)
foreach(library ${LIBRARIES})
  defer(${library})
endforeach()
file(WRITE deferred_functions.h "${functions}")
file(WRITE deferred.options "-Wl,--as-needed\n${options}")
