# Turns the files below FOLDER into the C array NAME, in NAME.c:
#   cmake -DFOLDER=... -DNAME=... -P embed.cmake
file(GLOB_RECURSE names RELATIVE "${FOLDER}" "${FOLDER}/*")
list(FILTER names EXCLUDE REGEX "(^|/)(\\.|__pycache__)|~$")
set(arrays "")
set(entries "")
foreach(name IN LISTS names)
  file(READ "${FOLDER}/${name}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(MAKE_C_IDENTIFIER "file_${name}" array)
  string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}0};\n")
  string(APPEND entries "    {\"${name}\", ${array}, sizeof ${array} - 1},\n")
endforeach()
file(WRITE "${NAME}.c" "#include \"io/embedded.h\"\n${arrays}const embedded_file ${NAME}[] = {\n${entries}    {0},\n};\n")
