#pragma once

#include <filesystem>

#include "app/compare/Comparison.h"
#include "app/run/GameRun.h"

// The end of a command that plays one game: its problems and its verdict on standard error, annotations, and the JSON
// of --report unless that file's name is empty. Each throws a jsb::Error if the file cannot be written.
namespace jsb::report {

void summarize(const RunResult& result, const std::string& reportFile);
/// `testFiles` are the names in `folder` of its failures' tests.
void summarize(const explore::SearchResult& result, const std::vector<std::string>& testFiles,
               const std::filesystem::path& folder, const std::string& reportFile);
/// `testFiles` has a name, or "", for each of its regressions.
void summarize(const compare::Comparison& result, const std::vector<std::string>& testFiles,
               const std::filesystem::path& folder, const std::string& reportFile);

}  // namespace jsb::report
