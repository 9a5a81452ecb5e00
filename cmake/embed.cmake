# Turns the files in FOLDER into the C array `driver_files`:
#   cmake -DFOLDER=... -DOUTPUT=... -P embed.cmake
file(GLOB names RELATIVE "${FOLDER}" "${FOLDER}/*.*")
set(arrays "")
set(entries "")
foreach(name IN LISTS names)
  if(name MATCHES "^\\.")
    continue()
  endif()
  file(READ "${FOLDER}/${name}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(MAKE_C_IDENTIFIER "${name}" array)
  string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}};\n")
  string(APPEND entries "    {\"${name}\", ${array}, sizeof ${array}},\n")
endforeach()
file(WRITE "${OUTPUT}"
  "#include \"runner/embedded.h\"\n${arrays}const embedded_file driver_files[] = {\n${entries}    {0},\n};\n")
