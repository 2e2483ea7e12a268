#pragma once

#include "Scan/Ast/SiteBuilder.h"

namespace guimut {

/// The hook for a site whose widget has the static type `type`. Where it must, it tells
/// the runtime how to construct a twin, or else the site gets the trait that says it cannot.
std::string widgetHook(Unit &unit, SiteBuilder &builder, const clang::CXXRecordDecl *type);

} // namespace guimut
