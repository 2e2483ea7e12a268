#pragma once

#include "Scan/Ast/SettingValues.h"

namespace guimut::qt {

/// What a Designer form sets on one of its widgets or actions, whose class is `type`.
std::vector<MarkupSetting> settingsOf(pugi::xml_node element, const clang::CXXRecordDecl *type);

/// Whether the form's tab stops give another order than that in which its widgets are made.
bool reordersTabStops(pugi::xml_node form);

} // namespace guimut::qt
