# Writes a C program that lists every struct, member, enum value and default of playmath.h in layouts.txt:
#   cmake -DHEADER=playmath.h -DSOURCE=write_layouts.c -P write_layouts.cmake
cmake_minimum_required(VERSION 3.16)
file(READ "${HEADER}" header)
string(REGEX REPLACE "//[^\n]*" "" header "${header}")
# CMake's lists are split at semicolons, and not between square brackets.
string(REPLACE ";" "|" header "${header}")
string(REGEX REPLACE "\\[[0-9]+\\]" "" header "${header}")

set(calls "")
string(REGEX MATCHALL "typedef struct [A-Za-z0-9]+ {[^}]*}" structs "${header}")
foreach(text IN LISTS structs)
  string(REGEX MATCH "Playmath[A-Za-z0-9]+" struct "${text}")
  string(APPEND calls "  STRUCT(${struct});\n")
  string(REGEX MATCHALL "[A-Za-z0-9_]+[ \n]+[a-z_, ]+\\|" declarations "${text}")
  foreach(declaration IN LISTS declarations)
    string(REGEX MATCHALL "[A-Za-z0-9_]+" members "${declaration}")
    list(POP_FRONT members type)
    foreach(member IN LISTS members)
      string(APPEND calls "  MEMBER(${struct}, ${member}, ${type});\n")
    endforeach()
  endforeach()
  if(text MATCHES "uint32_t size\\|")
    string(REGEX REPLACE "([a-z])([A-Z])" "\\1_\\2" macro "${struct}")
    string(TOUPPER "${macro}" macro)
    string(APPEND calls "  DEFAULTS(${struct}, ${macro}_DEFAULTS);\n")
  endif()
endforeach()

string(REGEX MATCHALL "PLAYMATH_[A-Z0-9_]+ =" constants "${header}")
foreach(constant IN LISTS constants)
  string(REPLACE " =" "" constant "${constant}")
  string(APPEND calls "  CONSTANT(${constant});\n")
endforeach()

file(WRITE "${SOURCE}" "#include \"${HEADER}\"\n" [[
#include <stddef.h>
#include <stdio.h>

#define STRUCT(S) fprintf(out, "struct %s %zu\n", #S, sizeof(S))
#define MEMBER(S, name, T) fprintf(out, "member %s %s %zu %s\n", #S, #name, offsetof(S, name), #T)
#define CONSTANT(name) fprintf(out, "constant %s %d\n", #name, name)
#define DEFAULTS(S, values) write_defaults(out, #S, (const unsigned char*)&(S)values, sizeof(S))

static void write_defaults(FILE* out, const char* name, const unsigned char* bytes, size_t size) {
  fprintf(out, "defaults %s", name);
  for (size_t i = 0; i < size; ++i) fprintf(out, "%c%02X", i == 0 ? ' ' : '-', bytes[i]);
  fprintf(out, "\n");
}

int main(void) {
  FILE* out = fopen("layouts.txt", "w");
]] "${calls}  return fclose(out);\n}\n")
