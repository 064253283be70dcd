#include "runtime/net/ScriptedReplies.h"

#include "runtime/net/Url.h"

namespace jsb {

void ScriptedReplies::add(const std::string& url, ScriptedReply reply) {
  const bool isPrefix = url.ends_with('*');
  const auto parsed = Url::parse(url.substr(0, url.size() - (isPrefix ? 1 : 0)));
  if (!parsed || !parsed->query.empty()) {
    throw Error("cannot script a reply for '" + url + "': give an HTTP or HTTPS URL with no query");
  }
  _rules.push_back({parsed->resource(), isPrefix, std::make_shared<ScriptedReply>(std::move(reply))});
}

void ScriptedReplies::clear() {
  _rules.clear();
  _answered.clear();
}

std::shared_ptr<const ScriptedReply> ScriptedReplies::answer(const Request& request) {
  const auto url = _rules.empty() ? std::nullopt : Url::parse(request.url);
  if (!url) {
    return nullptr;
  }
  const std::string resource = url->resource();
  for (size_t index = _rules.size(); index-- > 0;) {
    const Rule& rule = _rules[index];
    if (rule.isPrefix ? resource.starts_with(rule.resource) : resource == rule.resource) {
      _answered.push_back(request);
      return rule.reply;
    }
  }
  return nullptr;
}

}  // namespace jsb
