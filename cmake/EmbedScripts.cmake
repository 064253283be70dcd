# cmake -DFOLDERS=js,npm/scripts -DOUTPUT=file.cpp -P EmbedScripts.cmake
# Writes the definition of jsb::embeddedScript(), which holds every script and part of a page under those folders.
set(code "#include \"bindings/EmbeddedModules.h\"\n\nstd::string_view jsb::embeddedScript(std::string_view name) {\n")
string(REPLACE "," ";" FOLDERS ${FOLDERS})
foreach(folder IN LISTS FOLDERS)
  file(GLOB_RECURSE names RELATIVE ${folder} ${folder}/*.js ${folder}/*.html ${folder}/*.css)
  foreach(name IN LISTS names)
    file(READ ${folder}/${name} text)
    string(APPEND code "  if (name == \"${name}\") return R\"embedded(${text})embedded\";\n")
    string(APPEND lines "${name}\\n")
  endforeach()
endforeach()
file(WRITE ${OUTPUT} "${code}  return {};\n}\n\nstd::string_view jsb::embeddedScriptNames() { return \"${lines}\"; }\n")
