cmake_minimum_required(VERSION 3.21)
project(user LANGUAGES CXX)

if(LASTMOVE_URL)
  include(FetchContent)
  FetchContent_Declare(lastmove GIT_REPOSITORY ${LASTMOVE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(lastmove)
else()
  find_package(lastmove 0.1 REQUIRED)
endif()

add_executable(user user.cpp)
target_link_libraries(user PRIVATE lastmove::lastmove)
