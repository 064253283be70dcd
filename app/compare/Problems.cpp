#include "app/compare/Problems.h"

#include <regex>

#include "runtime/base/Text.h"

namespace jsb::compare {
namespace {

constexpr std::size_t kLongestWording = 400;
/// Another build may draw other random numbers, and so need other play for the same fault.
constexpr int kStepsCloseBy = 12;

std::string withoutShortNames(const std::string& text) {
  static const std::regex kShortName(R"((^|[ (])[A-Za-z_$]{1,2}(?=$|[. (\[]))");
  return std::regex_replace(text, kShortName, "$1");
}

std::string functionOf(const Problem& problem) {
  const bool hasPlace = problem.kind != Problem::Kind::Stopped && problem.subject.empty() && !problem.frames.empty();
  return hasPlace ? withoutShortNames(problem.frames.front().function.substr(0, kLongestWording)) : "";
}

std::optional<Problem> findIn(const std::vector<Problem>& problems, const Problem& wanted) {
  const auto found = std::ranges::find(problems, signatureOf(wanted), signatureOf);
  return found != problems.end() ? std::optional(*found) : std::nullopt;
}

/// Tries the offer that brought the failure over and over.
std::optional<Problem> findCloseBy(Lane& lane, const Trail::Pointer& start, const Atlas::Failure& failure) {
  explore::View view;
  for (int step = 0; step < kStepsCloseBy; ++step) {
    if (!view.has(failure.label) && !(view = Build::visit(lane, start, {}).sighting.view).has(failure.label)) break;
    explore::Sighting sighting = lane.step(view.indexOf(failure.label), step, step);
    if (std::optional<Problem> like = findIn(sighting.problems, failure.problem)) return like;
    view = std::move(sighting.view);
  }
  return std::nullopt;
}

/// One that needs no replay to be known for the same.
std::optional<Problem> findPlainLike(const Atlas::Failure& failure, const std::vector<Atlas::Failure>& others) {
  const std::string signature = signatureOf(failure.problem);
  const Route route = failure.trail->route();
  for (const Atlas::Failure& other : others) {
    if (signatureOf(other.problem) != signature) continue;
    const bool isNamed =
        !functionOf(other.problem).empty() || other.problem.frames.empty() || !other.problem.subject.empty();
    const bool isAlone =
        std::ranges::count(others, signature, [](const auto& each) { return signatureOf(each.problem); }) == 1;
    if (explore::isSameFault(other.problem, failure.problem) || (isNamed && isAlone) || other.trail->route() == route)
      return other.problem;
  }
  return std::nullopt;
}

/// Fills in those of `likes` that are missing and that `build` has.
void findLikes(const std::vector<Atlas::Failure>& failures, const Atlas& theirs, Build& build,
               std::vector<std::optional<Problem>>& likes) {
  shareAmong(build.lanes, {failures.size(), build.atlas.launch}, [&](Lane& lane, std::size_t at) {
    if (!likes[at]) likes[at] = findLike(failures[at], theirs, build, lane);
  });
}

}  // namespace

std::string signatureOf(const Problem& problem) {
  // A budget's message has its largest parts.
  if (problem.kind == Problem::Kind::OverBudget) return problem.subject;
  static const std::regex kHash(R"(\.[0-9a-f]{5}(?=\.\w)|\b[0-9a-f]{2}/[0-9a-f]{9}\b)");
  const std::string line = problem.message.substr(0, std::min(problem.message.find('\n'), kLongestWording));
  const std::string wording = std::regex_replace(line, kHash, "");
  return concat(static_cast<int>(problem.kind), ' ', functionOf(problem), ' ',
                problem.subject.empty() ? withoutShortNames(explore::withoutDigits(wording)) : wording);
}

std::optional<Problem> findLike(const Atlas::Failure& failure, const Atlas& theirs, Build& build, Lane& lane) {
  const Stand stand = build.follow(lane, failure.trail);
  if (std::optional<Problem> like = findIn(stand.trail->problems, failure.problem)) return like;
  if (stand.isThere()) {
    // It may come a little later.
    if (auto like = findIn(lane.make({{{}, 120}}).problems, failure.problem)) return like;
  }
  if (!failure.screen) return std::nullopt;
  const auto screen = build.atlas.findScreen(theirs.screens[*failure.screen].view.structure);
  std::optional<Problem> like = stand.trail->before ? findCloseBy(lane, stand.trail->before, failure) : std::nullopt;
  return like || !screen ? like : findCloseBy(lane, build.atlas.screens[*screen].trail, failure);
}

SortedFailures sortFailures(Build& old, Build& fresh) {
  const std::vector<Atlas::Failure> before = old.failures();
  std::vector<Atlas::Failure> now = fresh.failures();
  std::vector<std::optional<Problem>> likes;
  std::ranges::transform(before, std::back_inserter(likes), [&](const auto& each) { return findPlainLike(each, now); });
  findLikes(before, old.atlas, fresh, likes);

  SortedFailures sorted;
  const auto isKept = [&](const Problem& problem) {
    return std::ranges::any_of(sorted.kept, [&](const Problem& kept) { return explore::isSameFault(kept, problem); });
  };
  for (std::size_t at = 0; at < before.size(); ++at) {
    const std::optional<Problem>& like = likes[at];
    if (!like) sorted.mended.push_back(before[at].problem);
    if (like && !isKept(*like)) sorted.kept.push_back(*like);
  }
  std::erase_if(now, [&](const Atlas::Failure& failure) { return isKept(failure.problem); });
  // The shorter route is the one that its test plays, so the old build must be sound on both.
  for (const bool isShortened : {false, true}) {
    if (isShortened) shrinkFailures(now, fresh.atlas, fresh.lanes);
    likes.assign(now.size(), std::nullopt);
    findLikes(now, fresh.atlas, old, likes);
    for (std::size_t at = 0; at < now.size(); ++at)
      if (likes[at]) sorted.kept.push_back(now[at].problem);
    std::erase_if(now, [&](const Atlas::Failure& failure) { return isKept(failure.problem); });
  }
  sorted.added = std::move(now);
  return sorted;
}

}  // namespace jsb::compare
