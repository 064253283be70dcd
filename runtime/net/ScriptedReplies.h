#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "runtime/net/Http.h"

namespace jsb {

/// The answers that a test has scripted, and the requests that they answered.
class ScriptedReplies {
 public:
  /// Answers `url` from now on, whatever the request's query is. A final `*` stands for any
  /// rest. The latest match wins. Throws jsb::Error if `url` is not an HTTP or HTTPS URL.
  void add(const std::string& url, ScriptedReply reply);
  void clear();
  bool isEmpty() const { return _rules.empty(); }

  using Settle = std::function<void(ScriptedReply)>;
  /// Calls the function behind a reply's `responder`. It belongs to the present VM.
  std::function<void(int responder, const Request&, Settle)> askResponder;

  /// The reply to `request`, which is then recorded; null if there is none.
  std::shared_ptr<const ScriptedReply> answer(const Request& request);
  const std::vector<Request>& answered() const { return _answered; }

 private:
  struct Rule {
    std::string resource;
    bool isPrefix;
    std::shared_ptr<const ScriptedReply> reply;
  };

  std::vector<Rule> _rules;
  std::vector<Request> _answered;
};

}  // namespace jsb
