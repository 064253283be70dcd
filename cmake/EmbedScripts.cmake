# cmake -DFOLDER=js -DOUTPUT=file.cpp -P EmbedScripts.cmake
# Writes the definition of jsb::embeddedScript(), which holds every script under FOLDER.
file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*.js)
set(code "#include \"bindings/EmbeddedModules.h\"\n\nstd::string_view jsb::embeddedScript(std::string_view name) {\n")
foreach(name IN LISTS names)
  file(READ ${FOLDER}/${name} text)
  string(APPEND code "  if (name == \"${name}\") return R\"embedded(${text})embedded\";\n")
endforeach()
file(WRITE ${OUTPUT} "${code}  return {};\n}\n")
