# Turns the lesson's programs in FOLDER into the tables of src/view/program.h, in OUTPUT:
#   cmake -DFOLDER=... -DOUTPUT=... -P programs.cmake
# It takes the lines after "shown from here". A comment of one word at a line's end becomes that line's mark.
set(arrays "")
foreach(extension py c)
  file(READ "${FOLDER}/count.${extension}" text)
  string(REPLACE "\r" "" text "${text}")
  string(REGEX REPLACE "^.*shown from here[^\n]*\n+" "" text "${text}")
  string(REGEX REPLACE "([\\\"])" "\\\\\\1" text "${text}")
  string(REGEX REPLACE "([^\n]*)\n" "    {.text = \"\\1\"},\n" text "${text}")
  string(REGEX REPLACE " +(#|//) ([a-z]+)\"}" "\", .mark = \"\\2\"}" text "${text}")
  string(APPEND arrays "const td_code_line td_program_${extension}[] = {\n${text}    {NULL, NULL},\n};\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"view/program.h\"\n${arrays}")
