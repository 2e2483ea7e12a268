#include "Registry.h"

#include "OperatorFolders.h"

#include "Protocol/Runtime.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace guimut {

llvm::ArrayRef<Operator> allOperators() {
  static const std::vector<Operator> registry = [] {
    std::vector<Operator> rows;
    for (auto [row, folder, toolkits] : operatorsInFolders) {
      row.folder = folder;
      row.toolkits = toolkits;
      rows.push_back(row);
    }
    std::ranges::sort(rows, {},
                      [](const Operator &row) { return std::pair(row.rank, row.acronym); });
    return rows;
  }();
  return registry;
}

const Operator *findOperator(std::string_view acronym) {
  const llvm::ArrayRef<Operator> all = allOperators();
  const Operator *found = std::ranges::find(all, acronym, &Operator::acronym);
  return found == all.end() ? nullptr : found;
}

bool canBeEquivalent(const Mutant &mutant) {
  const Operator *known = findOperator(mutant.acronym);
  return known && known->canBeEquivalent && known->canBeEquivalent(*mutant.site);
}

bool waitsUntilExercised(const Mutant &mutant) {
  const Operator *known = findOperator(mutant.acronym);
  return known && llvm::is_contained(llvm::split(known->waitsUntilExercisedIn, ' '),
                                     toolkitFolder(mutant.site->toolkit));
}

std::string keyToReach(const Mutant &mutant) {
  const Site &site = *mutant.site;
  const Operator *known = site.subject == Subject::Update ? findOperator(mutant.acronym) : nullptr;
  return known && known->skipsCall && known->skipsCall(site) ? site.keyOfChange() : site.key;
}

std::string attributeOf(const Mutant &mutant) {
  const Operator *known = findOperator(mutant.acronym);
  return known ? known->attributeAt(*mutant.site) : "";
}

const char *className(OperatorClass kind) {
  static constexpr const char *names[] = {"removing", "adding", "modifying", "behaviour",
                                          "classic"};
  return names[static_cast<int>(kind)];
}

static bool isCalled(const Operator &candidate, llvm::StringRef name) {
  return name.equals_insensitive(candidate.acronym) ||
         (name.equals_insensitive("all") && !candidate.isOptIn()) ||
         name.equals_insensitive(className(candidate.kind));
}

llvm::Expected<std::vector<Operator>> findOperators(llvm::ArrayRef<std::string> lists) {
  std::vector<std::string> known;
  for (const Operator &candidate : allOperators()) {
    known.emplace_back(candidate.acronym);
    known.emplace_back(className(candidate.kind));
  }
  llvm::SmallVector<llvm::StringRef> names;
  for (const std::string &list : lists)
    llvm::SplitString(list, names, ", \t");
  if (names.empty() && !lists.empty())
    return makeError("the list of operators is empty; `guimut operators` names them");
  for (const llvm::StringRef name : names)
    if (llvm::none_of(allOperators(), [&](const Operator &one) { return isCalled(one, name); })) {
      const std::string hint = didYouMean(name, known);
      return makeError("unknown operator '" + name + "'" +
                       (hint.empty() ? "; `guimut operators` names them" : hint));
    }
  std::vector<Operator> found;
  llvm::copy_if(allOperators(), std::back_inserter(found), [&](const Operator &one) {
    return llvm::any_of(names, [&](llvm::StringRef name) { return isCalled(one, name); });
  });
  return found;
}

static std::string describe(llvm::StringRef pattern, const Operator &applied, const Site &site) {
  const std::string subject =
      !site.partner.empty() ? site.widget + " and " + site.partner
      : site.subject == Subject::Listener
          ? site.listener + " on " + site.event + " of " + site.widget
      : site.widget == "this" && site.roles == Role::Setting && !site.owner.empty() ? site.owner
                                                                                    : site.widget;
  const std::string worded = replaced(pattern, "{attribute}", applied.attributeAt(site));
  const auto [before, after] = llvm::StringRef(worded).split("{}");
  return (before + subject + after + (site.method.empty() ? "" : " in " + site.method)).str();
}

/// Null if the operator makes mutants of the site.
static const char *reasonToDecline(const Operator &applied, const Site &site) {
  if (!llvm::is_contained(llvm::split(applied.toolkits, ' '), toolkitFolder(site.toolkit)))
    return "it has no effect for this toolkit";
  return applied.declines ? applied.declines(site) : nullptr;
}

void addMutants(const std::shared_ptr<const Site> &site, llvm::ArrayRef<Operator> operators,
                Catalogue &catalogue) {
  for (const Operator &applied : operators) {
    if (!(applied.takes ? applied.takes(*site) : site->roles & applied.role) ||
        (site->subject == Subject::Item && !applied.takesItems))
      continue;
    const std::string acronym(applied.acronym);
    if (const char *reason = reasonToDecline(applied, *site)) {
      catalogue.skipped.push_back({site->location, reason, acronym});
      continue;
    }
    for (const Variant &variant :
         applied.variants ? applied.variants(*site)
                          : std::vector<Variant>{{"", std::string(applied.description)}})
      catalogue.mutants.push_back({.id = acronym + (variant.name.empty() ? "" : "_") +
                                         variant.name + runtime::keySeparator + site->key,
                                   .acronym = acronym,
                                   .description = describe(variant.description, applied, *site),
                                   .operatorFolder = std::string(applied.folder),
                                   .tolerated = applied.testsShould == TestsShould::Tolerate,
                                   .ignoreReason = {},
                                   .site = site});
  }
}

} // namespace guimut
