// What the scan can tell of the value that a setting gives.
#pragma once

#include "Scan/Ast/Unit.h"

#include "clang/AST/Expr.h"

namespace guimut {

bool isText(clang::QualType type);

/// Whether it is empty, null or false, as it is written.
bool isBlank(const clang::Expr &value, Unit &unit);

/// The ASCII of the first literal in it, as in `tr("&Open")`. Empty if it has none.
std::string literalIn(const clang::Expr &value);

bool hasMnemonic(llvm::StringRef text);

/// Whether the toolkit reads a `&` in such a text as a mnemonic.
bool takesMnemonic(Attribute attribute);

/// Whether the number is an end of a range that keeps no `int` out.
bool isNoLimit(Attribute attribute, double bound);

/// Adds the traits of the value.
void describeValue(Site &site, const clang::Expr &value, Unit &unit);

/// A setting of a form or resource.
struct MarkupSetting {
  pugi::xml_node element;
  Attribute attribute;
  std::vector<std::string> traits = {};
};

/// Nothing is added for an empty text.
void addMarkupText(std::vector<MarkupSetting> &settings, pugi::xml_node element,
                   Attribute attribute, llvm::StringRef text);
/// `usual` is what the widget has without it.
void addMarkupFlag(std::vector<MarkupSetting> &settings, pugi::xml_node element,
                   Attribute attribute, bool flag, bool usual);

/// "::guimut::Attribute::Label".
std::string spellAttribute(Attribute attribute);

} // namespace guimut
