#include "app/explore/Trail.h"

#include <boost/algorithm/string/replace.hpp>

#include "runtime/base/Stack.h"

namespace jsb::explore {
namespace {

bool isDigit(char character) { return character >= '0' && character <= '9'; }

std::string firstLineOf(const Problem& problem) { return problem.message.substr(0, problem.message.find('\n')); }

bool isWordedAlike(const Problem& first, const Problem& second) {
  return withoutDigits(firstLineOf(first)) == withoutDigits(firstLineOf(second));
}

/// A hang is stopped at no certain place.
std::string placeInCode(const Problem& problem) {
  return problem.kind == Problem::Kind::Stopped || problem.frames.empty() ? "" : describePlace(problem.frames.front());
}

}  // namespace

std::string withoutDigits(std::string text) {
  std::erase_if(text, isDigit);
  return text;
}

bool isSameFault(const Problem& first, const Problem& second) {
  if (first.kind != second.kind || first.subject != second.subject) return false;
  return !first.subject.empty() || (isWordedAlike(first, second) && placeInCode(first) == placeInCode(second));
}

std::string patternOf(const Problem& problem) {
  constexpr std::string_view kSpecial = R"(\^$.|?*+()[]{})";
  std::string pattern;
  for (const char character : firstLineOf(problem)) {
    if (kSpecial.find(character) != std::string_view::npos) pattern += '\\';
    if (!isDigit(character)) pattern += character;
    if (isDigit(character) && !pattern.ends_with("\\d+")) pattern += "\\d+";
  }
  boost::replace_all(pattern, "<writable>/", ".*");
  return pattern.empty() ? "^$" : pattern;
}

std::uint64_t durationOf(const Route& route) {
  constexpr std::uint64_t kFramesOfAnAction = 4;
  constexpr std::uint64_t kFramesAsDearAsABoot = 2000;
  std::uint64_t frames = 0;
  for (const Move& move : route) {
    frames += move.frames;
    for (const nlohmann::json& action : move.actions)
      frames += action.at("type") == "restart" ? kFramesAsDearAsABoot : action.value("frames", kFramesOfAnAction);
  }
  return frames;
}

Trail::Pointer Trail::after(Pointer before, Route moves, const std::vector<Problem>& problems) {
  const std::uint64_t duration = durationOf(moves) + (before ? before->duration : 0);
  std::vector<Problem> all = before ? before->problems : std::vector<Problem>();
  for (const Problem& problem : problems) {
    const auto isIt = [&](const Problem& known) {
      return isSameFault(known, problem) && isWordedAlike(known, problem);
    };
    if (std::ranges::none_of(all, isIt)) all.push_back(problem);
  }
  return std::make_shared<Trail>(Trail{std::move(before), std::move(moves), duration, std::move(all)});
}

Route Trail::route() const {
  Route all;
  for (const Trail* trail = this; trail != nullptr; trail = trail->before.get())
    all.insert(all.end(), trail->moves.rbegin(), trail->moves.rend());
  std::ranges::reverse(all);
  return all;
}

const Problem* Trail::newProblem() const {
  const auto first = problems.begin() + (before ? std::ssize(before->problems) : 0);
  if (first == problems.end()) return nullptr;
  const auto hidesIt = [&](const Problem& earlier) {
    return isSameFault(earlier, *first) ||
           withoutDigits(first->message).find(withoutDigits(firstLineOf(earlier))) != std::string::npos;
  };
  return std::any_of(problems.begin(), first, hidesIt) ? nullptr : &*first;
}

}  // namespace jsb::explore
