#pragma once

#include "Scan/Ast/SiteBuilder.h"

namespace guimut {

/// The hook for a site whose widget has the static type `type`. Some effects add a twin: a second
/// widget of the same class. Where the runtime cannot construct one alone, the hook lists the
/// arguments of a constructor. If no constructor will do, the site gets the trait that says so.
std::string widgetHook(Unit &unit, SiteBuilder &builder, const clang::CXXRecordDecl *type);

} // namespace guimut
