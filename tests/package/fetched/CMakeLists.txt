cmake_minimum_required(VERSION 3.25)
project(fetched LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(jsb GIT_REPOSITORY ${JSB_URL} GIT_TAG ${JSB_COMMIT})
FetchContent_MakeAvailable(jsb)

add_subdirectory(${jsb_SOURCE_DIR}/examples/embedder embedder)
