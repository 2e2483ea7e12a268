// The windows and items that sites have given, for as long as they live. A fact about one of them
// is logged once for each of its sites.
#ifndef GUIMUT_RUNTIME_WX_FOLLOWED_OBJECTS_H
#define GUIMUT_RUNTIME_WX_FOLLOWED_OBJECTS_H

#include "ObjectEffect.h"

#include <map>
#include <set>

namespace guimut {
namespace wx {

/// Any address may be asked about, even that of a dead object.
class FollowedObjects {
public:
  void add(const Mutation &site, wxObject &object) {
    Followed &entry = followed[&object];
    if (entry.sites.empty()) {
      entry.owner = this;
      entry.object = &object;
      trackerOf(object).AddNode(&entry);
    }
    for (const Mutation &other : entry.sites)
      if (strcmp(other.id(), site.id()) == 0)
        return;
    for (const Mutation &other : entry.sites)
      appendToLog(runtime::coverage::same, site.id(), other.id());
    entry.sites.push_back(site);
    entry.logged.clear();
  }

  /// Null if it is not followed.
  wxObject *find(const void *object) const {
    const auto found = followed.find(object);
    return found == followed.end() ? nullptr : found->second.object;
  }

  /// `other` is a followed object, for the facts that name one.
  void log(const void *object, const char *fact, const void *other = nullptr) {
    const auto found = followed.find(object);
    if (found == followed.end() || !found->second.logged.insert(Fact(fact, other)).second)
      return;
    for (const Mutation &site : found->second.sites)
      appendToLog(fact, site.id(), other ? followed[other].sites.front().id() : "");
  }

  bool hasLogged(const void *object, const char *fact) const {
    const auto found = followed.find(object);
    return found != followed.end() && found->second.logged.count(Fact(fact, nullptr));
  }

  /// Visits the objects of which the fact is not yet in the log.
  template <class Visitor> void visitWithout(const char *fact, const Visitor &visitor) {
    for (const auto &entry : followed)
      if (!entry.second.logged.count(Fact(fact, nullptr)))
        visitor(*entry.second.object);
  }

private:
  typedef std::pair<const char *, const void *> Fact;

  struct Followed : wxTrackerNode {
    void OnObjectDestroy() override { owner->followed.erase(owner->followed.find(object)); }

    FollowedObjects *owner = nullptr;
    wxObject *object = nullptr;
    std::vector<Mutation> sites;
    /// What is in the log for all these sites.
    std::set<Fact> logged;
  };

  std::map<const void *, Followed> followed;
};

} // namespace wx
} // namespace guimut

#endif
