#pragma once

#include "Model/Results.h"
#include "Report/Records.h"

// The formats that other tools read.

namespace guimut {

/// Version 2 of mutation-testing-report-schema. Its viewers work out the same score as guimut.
std::string formatStryker(const Results &results, const Records &records);

/// A test case for each mutant, which fails if the tests misjudge the mutant.
std::string formatJUnit(const Results &results, const Records &records);

/// GitHub keeps only so many results of a run, and refuses a file with five times as many.
inline constexpr size_t mostSarifResults = 5000;

/// SARIF 2.1.0, with a result for each mutant that needs attention, the most urgent first.
std::string formatSarif(const Results &results, const Records &records);

/// Workflow commands that GitHub Actions shows as annotations.
std::string formatGitHub(const Results &results, const Records &records);

/// A comment for a pull request, short enough for GitHub to take.
std::string formatMarkdown(const Results &results, const Records &records);

} // namespace guimut
