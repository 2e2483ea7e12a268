#include "Report/Page/SiteWidgets.h"

#include "Registry.h"
#include "Report/Page/ToolkitWindows.h"
#include "Report/Wording.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace guimut {
namespace {

/// The widgets that a mutant's run shows to be its site's own. Only Qt's effects mark them.
std::vector<llvm::StringRef> widgetsShownBy(const Result &result) {
  const Site &site = *result.mutant.site;
  const Mismatch *first = mainMismatch(result.outcome);
  const Operator *known = findOperator(result.mutant.acronym);
  if (!known || (site.subject != Subject::Widget && site.subject != Subject::Item))
    return {};
  std::vector<llvm::StringRef> paths;
  if (!known->propertyMadeFalse.empty()) {
    for (const Mismatch &mismatch : result.outcome.mismatches)
      if (!mismatch.noise && mismatch.expected == "true" &&
          mismatch.property == known->propertyMadeFalse)
        paths.emplace_back(mismatch.widget);
  } else if (site.roles == Role::Window && first) {
    paths.push_back(windowPath(first->widget));
  } else if (first && known->mainMismatchIsOnItsWidget) {
    paths.emplace_back(first->widget);
  }
  if (!known->affectsOtherPaths)
    llvm::append_range(paths, result.outcome.affectedWidgets);
  return paths;
}

/// The widgets of `Dialog` are often made by `DialogPrivate`, or by `Dialog::Impl`.
std::string scopeNameOf(const Site &site, const WidgetIndex &index) {
  if (site.owner.empty() && site.function.empty())
    return site.location.file;
  // A stored campaign need not name the owner.
  llvm::StringRef name = site.owner;
  if (name.empty())
    name = llvm::StringRef(site.function).rsplit("::").first;
  if (!index.hasClass(unqualified(name)))
    for (const llvm::StringRef suffix : {"::Private", "::Impl", "Private"})
      if (name.size() > suffix.size() && name.consume_back(suffix))
        break;
  return name.str();
}

/// The last member in a chain of them. Any other expression stays as it is.
llvm::StringRef lastMember(llvm::StringRef spelled) {
  auto isOfName = [](char letter) { return llvm::isAlnum(letter) || letter == '_'; };
  const llvm::StringRef last = spelled.substr(spelled.find_last_of(">.") + 1);
  return !last.empty() && llvm::all_of(last, isOfName) && !spelled.contains(' ') ? last : spelled;
}

bool makesWidget(const SiteTie &tie) { return (tie.site->roles & Role::Creation) != 0; }

bool isAboutWidget(const Site &site) {
  return site.subject == Subject::Widget || site.subject == Subject::Item;
}

bool isAboutScope(const Site &site, llvm::StringRef scope) {
  // A private class has a pointer to the object that it works for.
  const bool isPublicObject =
      site.subject == Subject::Listener && site.widgetClass == scope && site.owner != scope;
  return site.subject == Subject::Expression || site.widget.empty() || site.widget == "this" ||
         site.widget == unqualified(scope) || isPublicObject;
}

bool isReached(const Outcome &outcome) {
  using enum Verdict;
  return !outcome.tests.empty() ||
         llvm::is_contained({Killed, Survived, NotExercised, Equivalent}, outcome.verdict);
}

/// Keeps the paths that pass, unless none does.
void prefer(Paths &paths, llvm::function_ref<bool(llvm::StringRef)> passes) {
  if (llvm::any_of(paths, passes))
    std::erase_if(paths, [&](llvm::StringRef path) { return !passes(path); });
}

class SiteTier {
public:
  SiteTier(const Results &results, const Records &records) : index(records.baseline) {
    for (const auto &trace : records.baseline)
      if (const ToolkitWindows *toolkit = windowsOf(*trace))
        for (const llvm::StringRef name : toolkit->baseClasses)
          widgetClasses.insert(name);
    collect(results);
  }

  SiteTies tie();

private:
  using Sites = std::vector<SiteTie *>;

  void collect(const Results &results);
  bool hasClassOf(const Site &site, llvm::StringRef path) const;
  bool isInOtherInstance(llvm::StringRef path, llvm::StringRef instance) const;
  void findInstances(WidgetScope &scope);
  void spreadOverInstances(SiteTie &tie) const;
  void tieByObjectName(SiteTie &tie) const;
  void guessInstances(WidgetScope &scope, const Sites &sites) const;
  void tieByClass(const WidgetScope &scope, const Sites &sites);
  void pairInOrder(const WidgetScope &scope, llvm::StringRef instance, const Sites &makers);
  void shareByName();

  const WidgetIndex index;
  SiteTies ties;
  std::vector<Sites> sitesByScope;
  Paths allInstances;
  llvm::StringMap<std::set<size_t>> scopesThatMake;
  /// The classes of the toolkit that are known to be widgets.
  llvm::StringSet<> widgetClasses;
  std::map<llvm::StringRef, TraceSet> taken;
};

void SiteTier::collect(const Results &results) {
  llvm::StringMap<size_t> siteNumbers, scopeNumbers;
  for (const Result &result : results.results) {
    const Site &site = *result.mutant.site;
    const auto [number, isNew] = siteNumbers.try_emplace(site.key, ties.sites.size());
    if (isNew) {
      const std::string name = scopeNameOf(site, index);
      const size_t scope = scopeNumbers.try_emplace(name, ties.scopes.size()).first->second;
      if (scope == ties.scopes.size())
        ties.scopes.push_back({name, !site.owner.empty(), {}, {}, false});
      ties.sites.push_back({&site,
                            scope,
                            lastMember(site.widget).str(),
                            isAboutScope(site, name),
                            false,
                            index.tracesOf({}),
                            {}});
    }
    SiteTie &tie = ties.sites[number->second];
    if (!tie.isReached && isReached(result.outcome)) {
      tie.isReached = true;
      tie.traces = index.tracesOf(result.outcome.tests);
      ties.scopes[tie.scope].traces |= tie.traces;
    }
    for (const llvm::StringRef path : widgetsShownBy(result))
      if (const auto *known = index.find(path))
        tie.paths.insert(known->first);
  }

  sitesByScope.resize(ties.scopes.size());
  for (SiteTie &tie : ties.sites) {
    sitesByScope[tie.scope].push_back(&tie);
    if (makesWidget(tie))
      scopesThatMake[tie.name].insert(tie.scope);
    if (tie.site->subject == Subject::Widget && !tie.site->toolkitClass.empty())
      widgetClasses.insert(tie.site->toolkitClass);
    // A widget takes its menus and dialogs with it when it goes.
    prefer(tie.paths, [&](llvm::StringRef path) { return hasClassOf(*tie.site, path); });
  }
}

/// A trace has the toolkit's class for one that the toolkit was not told of.
bool SiteTier::hasClassOf(const Site &site, llvm::StringRef path) const {
  const llvm::StringRef traced = index.at(path).className;
  return traced == unqualified(site.widgetClass) || traced == site.toolkitClass;
}

bool SiteTier::isInOtherInstance(llvm::StringRef path, llvm::StringRef instance) const {
  for (path = parentPath(path); path.size() > instance.size(); path = parentPath(path))
    if (allInstances.contains(path))
      return true;
  return false;
}

/// A nested class that is no widget works for the one around it.
void SiteTier::findInstances(WidgetScope &scope) {
  if (scope.traces.empty())
    scope.traces = index.tracesOf({});
  llvm::SmallVector<llvm::StringRef> parts;
  llvm::StringRef(scope.name).split(parts, "::");
  for (const llvm::StringRef part : llvm::reverse(parts)) {
    scope.instances = index.ofClass(part, scope.traces);
    scope.instances.merge(index.named(part, scope.traces));
    if (!scope.instances.empty())
      break;
  }
  allInstances.insert(scope.instances.begin(), scope.instances.end());
}

/// A mutant's run shows its widget in the objects of one test, and the others have it too.
void SiteTier::spreadOverInstances(SiteTie &tie) const {
  const Paths &instances = ties.scopes[tie.scope].instances;
  std::set<llvm::StringRef> tails;
  for (const llvm::StringRef path : tie.paths)
    for (llvm::StringRef above = parentPath(path); !above.empty(); above = parentPath(above))
      if (instances.contains(above)) {
        tails.insert(path.drop_front(above.size()));
        break;
      }
  for (const llvm::StringRef instance : instances)
    for (const llvm::StringRef tail : tails)
      if (const auto *known = index.find((instance + tail).str());
          known && known->second.traces.anyCommon(tie.traces))
        tie.paths.insert(known->first);
}

void SiteTier::tieByObjectName(SiteTie &tie) const {
  if (!tie.paths.empty() || tie.isOfWholeScope || (makesWidget(tie) && !tie.isReached))
    return;
  auto fits = [&](llvm::StringRef path) { return hasClassOf(*tie.site, path); };
  Paths named = index.named(tie.name, tie.traces);
  if (llvm::StringRef bare = tie.name; named.empty()) {
    bare.consume_front("m_");
    named = index.named(bare.trim('_'), tie.traces);
  }
  // Elsewhere the source may hold the widget by a base class.
  if (makesWidget(tie))
    std::erase_if(named, std::not_fn(fits));
  for (const llvm::StringRef instance : ties.scopes[tie.scope].instances) {
    Paths inside = named;
    std::erase_if(inside, [&](llvm::StringRef path) { return !isBelow(path, instance); });
    prefer(inside, fits);
    prefer(inside, [&](llvm::StringRef path) { return !isInOtherInstance(path, instance); });
    tie.paths.merge(inside);
  }
  if (tie.paths.empty() && tie.isReached && scopesThatMake.lookup(tie.name).size() <= 1)
    for (const llvm::StringRef path : named)
      if (fits(path) || named.size() == 1)
        tie.paths.insert(path);
}

void SiteTier::guessInstances(WidgetScope &scope, const Sites &sites) const {
  scope.isGuessed = true;
  std::map<llvm::StringRef, llvm::StringRef> holders;
  TraceSet widgetTraces;
  for (const SiteTie *tie : sites) {
    const Site &site = *tie->site;
    if (tie->isReached && (site.subject == Subject::Widget || index.hasClass(site.toolkitClass) ||
                           widgetClasses.contains(site.toolkitClass)))
      widgetTraces |= tie->traces;
    if (site.subject != Subject::Widget)
      continue;
    for (const llvm::StringRef path : tie->paths) {
      const llvm::StringRef window = windowPath(path);
      llvm::StringRef &holder = holders.try_emplace(window, path).first->second;
      while (holder != window && (!scope.isClass || !isBelow(path, holder)))
        holder = parentPath(holder);
    }
  }
  for (const llvm::StringRef holder : llvm::make_second_range(holders))
    scope.instances.insert(holder);
  if (scope.instances.empty())
    scope.instances = index.onlyWindows(widgetTraces);
}

/// Widgets without a name are numbered as they are made, so as many of one class as a function
/// makes are its own, in its order.
void SiteTier::pairInOrder(const WidgetScope &scope, llvm::StringRef instance,
                           const Sites &makers) {
  const SiteTie &first = *makers.front();
  std::vector<llvm::StringRef> free;
  for (const auto &[path, entry] : index.below(instance))
    if (hasClassOf(*first.site, path) && entry.traces.anyCommon(first.traces) &&
        !taken[path].anyCommon(first.traces) && !isInOtherInstance(path, instance))
      free.push_back(path);
  // The toolkit makes widgets of its own inside those of the program.
  if (free.size() > makers.size() && !scope.isGuessed)
    std::erase_if(free, [&](llvm::StringRef path) { return parentPath(path) != instance; });
  if (free.size() != makers.size())
    return;
  auto stem = [](llvm::StringRef path) { return path.rsplit('#').first; };
  if (!llvm::all_equal(llvm::map_range(free, stem)))
    return;
  llvm::sort(free, [](llvm::StringRef a, llvm::StringRef b) { return a.compare_numeric(b) < 0; });
  for (const auto [maker, path] : llvm::zip(makers, free))
    maker->paths.insert(path);
}

void SiteTier::tieByClass(const WidgetScope &scope, const Sites &sites) {
  // One site speaks for each name, and the one that makes the widget does so best.
  llvm::MapVector<llvm::StringRef, SiteTie *> byName;
  for (SiteTie *tie : sites)
    if (tie->paths.empty() && tie->isReached && !tie->isOfWholeScope) {
      SiteTie *&speaker = byName[tie->name];
      if (!speaker || (makesWidget(*tie) && !makesWidget(*speaker)))
        speaker = tie;
    }
  std::map<llvm::StringRef, Sites> byClass;
  for (SiteTie *tie : llvm::make_second_range(byName)) {
    const llvm::StringRef own = unqualified(tie->site->widgetClass);
    byClass[index.hasClass(own) ? own : llvm::StringRef(tie->site->toolkitClass)].push_back(tie);
  }
  for (auto &[className, makers] : byClass) {
    llvm::sort(makers, [](auto *a, auto *b) { return a->site->location < b->site->location; });
    const std::string &function = makers.front()->site->function;
    const bool isOrderKnown = makers.size() == 1 || llvm::all_of(makers, [&](const SiteTie *tie) {
                                return makesWidget(*tie) && tie->site->function == function;
                              });
    if (isOrderKnown && index.hasClass(className))
      for (const llvm::StringRef instance : scope.instances)
        pairInOrder(scope, instance, makers);
  }
}

/// A widget is made, placed and listened to at several sites, which call it by one name: within a
/// function, or throughout a class if it is a member.
void SiteTier::shareByName() {
  for (const Sites &sites : sitesByScope) {
    std::map<std::pair<llvm::StringRef, llvm::StringRef>, Paths> locals;
    std::map<llvm::StringRef, std::set<Paths>> members;
    for (const SiteTie *tie : sites)
      if (!tie->paths.empty() && !tie->isOfWholeScope)
        locals[{tie->site->function, tie->site->widget}].insert(tie->paths.begin(),
                                                                tie->paths.end());
    for (const auto &[key, paths] : locals)
      members[lastMember(key.second)].insert(paths);
    for (SiteTie *tie : sites) {
      if (!tie->paths.empty() || tie->isOfWholeScope)
        continue;
      tie->paths = locals[{tie->site->function, tie->site->widget}];
      if (const std::set<Paths> &known = members[tie->name];
          tie->paths.empty() && known.size() == 1 && !makesWidget(*tie))
        tie->paths = *known.begin();
    }
  }
}

SiteTies SiteTier::tie() {
  for (WidgetScope &scope : ties.scopes)
    findInstances(scope);
  for (SiteTie &tie : ties.sites)
    spreadOverInstances(tie);
  shareByName();
  for (SiteTie &tie : ties.sites)
    tieByObjectName(tie);
  shareByName();

  for (const SiteTie &tie : ties.sites)
    for (const llvm::StringRef path : tie.paths)
      taken[path] |= tie.traces;
  for (const auto [scope, sites] : llvm::zip(ties.scopes, sitesByScope)) {
    if (scope.instances.empty())
      guessInstances(scope, sites);
    tieByClass(scope, sites);
  }
  shareByName();

  for (const Sites &sites : sitesByScope) {
    llvm::StringSet<> widgetNames;
    for (const SiteTie *tie : sites)
      if (isAboutWidget(*tie->site))
        widgetNames.insert(tie->name);
    for (SiteTie *tie : sites) {
      const Site &site = *tie->site;
      tie->isOfWholeScope |= tie->paths.empty() && !widgetNames.contains(tie->name) &&
                             !index.hasClass(unqualified(site.widgetClass)) &&
                             !widgetClasses.contains(site.toolkitClass);
    }
  }
  return std::move(ties);
}

} // namespace

SiteTies tieSitesToWidgets(const Results &results, const Records &records) {
  return SiteTier(results, records).tie();
}

} // namespace guimut
