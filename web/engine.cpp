// The engine's one entry point as WebAssembly.
#include <emscripten/emscripten.h>

#include "lastmove/api/sessions/page_service.hpp"

/// The answer lasts until the next call.
extern "C" EMSCRIPTEN_KEEPALIVE const char* answer(const char* request) {
  // Phones stop a page that takes much more.
  static lastmove::PageService service({.seconds = 5, .memory = 192 * lastmove::megabyte});
  static std::string text;
  text = service.answer(request);
  return text.c_str();
}
