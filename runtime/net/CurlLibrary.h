#pragma once

#include <curl/curl.h>

namespace jsb {

/// libcurl, loaded on first use: linking it would add about 15% to the start-up of every run.
class CurlLibrary {
  static void* find(const char* name);

 public:
  /// Throws jsb::Error if libcurl is not installed.
  static const CurlLibrary& get();

#define JSB_CURL_FUNCTION(member, name) \
  decltype(&(name)) member = reinterpret_cast<decltype(&(name))>(find(#name))  // NOLINT
  JSB_CURL_FUNCTION(globalInit, curl_global_init);
  JSB_CURL_FUNCTION(easyInit, curl_easy_init);
  JSB_CURL_FUNCTION(easyCleanup, curl_easy_cleanup);
  JSB_CURL_FUNCTION(easySetOption, curl_easy_setopt);
  JSB_CURL_FUNCTION(easyErrorText, curl_easy_strerror);
  JSB_CURL_FUNCTION(multiInit, curl_multi_init);
  JSB_CURL_FUNCTION(multiCleanup, curl_multi_cleanup);
  JSB_CURL_FUNCTION(multiAdd, curl_multi_add_handle);
  JSB_CURL_FUNCTION(multiRemove, curl_multi_remove_handle);
  JSB_CURL_FUNCTION(multiPerform, curl_multi_perform);
  JSB_CURL_FUNCTION(multiPoll, curl_multi_poll);
  JSB_CURL_FUNCTION(multiWakeUp, curl_multi_wakeup);
  JSB_CURL_FUNCTION(multiReadMessage, curl_multi_info_read);
  JSB_CURL_FUNCTION(listAppend, curl_slist_append);
  JSB_CURL_FUNCTION(listFree, curl_slist_free_all);
#undef JSB_CURL_FUNCTION

 private:
  CurlLibrary();
};

}  // namespace jsb
