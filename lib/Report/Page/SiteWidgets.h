// Traces know widgets by their paths, and sites by their names in the source. This ties the two. A
// mutant's own mismatches tell best, but listeners, bundled mutants and many that are caught have
// none. Those go by the names and classes of the widgets inside the objects of the site's class.
// A site that nothing ties keeps no path.
#pragma once

#include "Model/Results.h"
#include "Report/Page/WidgetIndex.h"

namespace guimut {

/// A class, a form or a free function, and where the tests have its widgets.
struct WidgetScope {
  std::string name;
  bool isClass = false;
  /// Those of the tests that reach any of its sites.
  TraceSet traces;
  /// The objects of the class, or the roots of the form.
  Paths instances;
  /// No widget has its class or its name, so `instances` are what holds its widgets.
  bool isGuessed = false;
};

struct SiteTie {
  const Site *site = nullptr;
  size_t scope = 0;
  /// "save" for `m_ui->save`.
  std::string name;
  /// It is about the object of its class, or about something that is no widget, such as a model.
  bool isOfWholeScope = false;
  bool isReached = false;
  TraceSet traces;
  /// Several where the site is in a loop, or the tests have several objects of its class.
  Paths paths;
};

struct SiteTies {
  std::vector<WidgetScope> scopes;
  /// In the order of the results.
  std::vector<SiteTie> sites;
};

SiteTies tieSitesToWidgets(const Results &results, const Records &records);

} // namespace guimut
