# Turns every catalogue in FOLDER into the table of src/words/catalogue.h, in OUTPUT:
#   cmake -DFOLDER=... -DOUTPUT=... -P catalogues.cmake
# A PO file's strings are already C's, so only what stands between them changes.
file(GLOB files "${FOLDER}/*.po")
set(arrays "static const td_translation english[] = {{NULL, NULL}};\n")
set(rows "    {\"en\", english},\n")
foreach(file IN LISTS files)
  get_filename_component(code "${file}" NAME_WE)
  string(MAKE_C_IDENTIFIER "in_${code}" array)
  file(READ "${file}" text)
  string(REPLACE "\r" "" text "${text}")
  string(REPLACE "?" "\\?" text "${text}") # no trigraphs
  string(FIND "${text}" "msgid \"" start)
  string(SUBSTRING "${text}" ${start} -1 text)
  # A doubtful entry gets a key that no sentence has.
  string(REGEX REPLACE "\n#,[^\n]*fuzzy[^\n]*(\n#[^\n]*)*\nmsgid " "\nmsgid \"fuzzy: \" " text "\n${text}")
  string(REGEX REPLACE "\n#[^\n]*" "" text "${text}")
  string(REPLACE "\nmsgid " "},\n{" text "${text}")
  string(REPLACE "\nmsgstr " ", " text "${text}")
  string(APPEND arrays "static const td_translation ${array}[] = {{\"\", \"\"${text}}, {NULL, NULL}};\n")
  string(APPEND rows "    {\"${code}\", ${array}},\n")
endforeach()
file(WRITE "${OUTPUT}"
  "#include \"words/catalogue.h\"\n${arrays}const td_catalogue td_catalogues[] = {\n${rows}    {NULL, NULL},\n};\n")
