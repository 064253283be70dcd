# cmake -DFOLDER=js -DACORN=acorn.js -DOUTPUT=file.cpp -P EmbedScripts.cmake
# Writes the definition of jsb::embeddedScript(), which holds every script and part of a page under FOLDER, and the parser.
file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*.js ${FOLDER}/*.html ${FOLDER}/*.css)
set(code "#include \"bindings/EmbeddedModules.h\"\n\nstd::string_view jsb::embeddedScript(std::string_view name) {\n")
foreach(name IN LISTS names)
  file(READ ${FOLDER}/${name} text)
  string(APPEND code "  if (name == \"${name}\") return R\"embedded(${text})embedded\";\n")
endforeach()
file(READ ${ACORN} text)
string(APPEND code "  if (name == \"third-party/acorn.js\") return R\"embedded(${text})embedded\";\n")
list(JOIN names "\\n" lines)
file(WRITE ${OUTPUT} "${code}  return {};\n}\n\nstd::string_view jsb::embeddedScriptNames() { return \"${lines}\"; }\n")
