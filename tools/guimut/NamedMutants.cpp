#include "NamedMutants.h"

#include "Campaign/Selection.h"
#include "Model/JsonFields.h"
#include "Report/Findings/Findings.h"
#include "Store/SavedCampaign.h"
#include "Support/OutputFolder.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"

namespace guimut {

void separateIds(std::vector<std::string> &only, std::vector<std::string> &paths) {
  if (only.empty())
    return;
  const llvm::Regex idLike("^\\[?[A-Za-z]+(_[A-Za-z0-9_]+)?-[0-9A-Fa-f]+([], ]|$)");
  std::vector<std::string> ids = {only.front()}, rest;
  std::error_code absent;
  for (const std::string &word : paths)
    (idLike.match(word) && !fs::exists(word, absent) ? ids : rest).push_back(word);
  for (const std::string &word : llvm::drop_begin(only))
    (fs::exists(word, absent) || word.find_first_of("/.") != std::string::npos ? rest : ids)
        .push_back(word);
  only = std::move(ids);
  paths = std::move(rest);
}

/// The ids of each finding's mutants.
using FindingMembers = std::map<std::string, std::vector<std::string>>;

/// A campaign with --only has few of the findings, or none once they are mended. So those of the
/// last other campaign are kept until the next.
static llvm::Expected<FindingMembers> rememberFindings(const SavedCampaign &last,
                                                       const OutputLayout &layout) {
  constexpr auto fields = [](auto &members, auto field) { field("findings", members); };
  const fs::path file = layout.output / "findings.json";
  FindingMembers members;
  if (last.isOfNamedMutants())
    members = recall<FindingMembers>(file, "guimut-findings", fields).value_or(members);
  const Results results = last.results(Detail::Full);
  for (const Finding &finding : collectFindings(results))
    if (const auto [entry, isNew] = members.try_emplace(finding.id); isNew)
      for (const Result *result : finding.mutants)
        entry->second.push_back(result->mutant.id);
  if (llvm::Error failure = claimOutputFolder(layout.output))
    return failure;
  if (llvm::Error failure =
          writeFile(file, formatStored("guimut-findings", writeFields(members, fields))))
    return failure;
  return members;
}

llvm::Error resolveNamed(Project &project) {
  std::vector<std::string> &only = project.settings.only;
  if (only.empty())
    return llvm::Error::success();
  FindingMembers findings;
  const std::optional<SavedCampaign> last = expectedToOptional(SavedCampaign::open(project.output));
  if (last)
    if (llvm::Error failure = rememberFindings(*last, {project.output}).moveInto(findings))
      return failure;
  const auto findingIds = llvm::to_vector_of<std::string>(llvm::make_first_range(findings));
  for (const std::string &word : std::exchange(only, {})) {
    const std::string typed = llvm::StringRef(word).trim("[]").str();
    if (typed.empty())
      continue;
    if (!llvm::StringRef(typed).starts_with_insensitive(findingPrefix)) {
      only.push_back(typed);
      continue;
    }
    if (!last)
      return makeError(typed + " is a finding, but there is no campaign in " +
                       project.output.string() + "; run one without --only first");
    llvm::Expected<std::string> id = completeId(typed, findingIds, "the last campaign", "finding");
    if (!id)
      return id.takeError();
    for (const std::string &member : findings.at(*id))
      only.push_back(member + ofFindingMark + *id);
  }
  return only.empty() ? makeError("--only names no mutant") : llvm::Error::success();
}

} // namespace guimut
