#include "Scan/Ast/SettingValues.h"

#include "Scan/Ast/Calls.h"
#include "Scan/Ast/Types.h"

#include "llvm/Support/Regex.h"

namespace guimut {

using namespace clang;

bool isText(QualType type) {
  const StringRef name = type->isPointerType() ? "" : nameInToolkit(classOf(type));
  return llvm::any_of(vocabularies(), [&](const Vocabulary *words) {
    return !name.empty() && name == words->textClass;
  });
}

static std::optional<bool> constantFlag(const Expr &value, Unit &unit) {
  bool flag = false;
  const bool isConstant = !value.isValueDependent() &&
                          (value.getType()->isBooleanType() || value.getType()->isEnumeralType()) &&
                          value.EvaluateAsBooleanCondition(flag, unit.ast);
  return isConstant ? std::optional(flag) : std::nullopt;
}

bool isBlank(const Expr &value, Unit &unit) {
  const Expr *written = value.IgnoreUnlessSpelledInSource()->IgnoreParens();
  if (const auto *converted = dyn_cast<CXXFunctionalCastExpr>(written))
    return isBlank(*converted->getSubExpr(), unit);
  if (const auto *made = dyn_cast<CXXConstructExpr>(written))
    return writtenArguments({made->getArgs(), made->getNumArgs()}).empty() &&
           classOf(made->getType()) == classOf(value.getType());
  if (const auto *constant = dyn_cast<DeclRefExpr>(written);
      constant && isListed(constant->getDecl()->getNameAsString(), &Vocabulary::blanks))
    return true;
  const std::string text = unit.text(value.getSourceRange(), /*spaced=*/false);
  static const llvm::Regex emptyText(R"(^([A-Za-z0-9_: ]+ \( )?L?""( \))?$)");
  return emptyText.match(text) || constantFlag(value, unit) == false ||
         (value.getType()->isPointerType() && isNull(value, unit.ast));
}

std::string literalIn(const Expr &value) {
  const auto *literal = firstInside<StringLiteral>(&value);
  std::string text;
  for (unsigned at = 0; literal && at < literal->getLength(); ++at)
    text += literal->getCodeUnit(at) < 0x80 ? static_cast<char>(literal->getCodeUnit(at)) : '?';
  return text;
}

bool hasMnemonic(StringRef text) {
  static const llvm::Regex entity("^#?[a-z0-9]+;");
  for (size_t at = 0; (at = text.find('&', at)) != StringRef::npos; at += 2)
    if (at + 1 < text.size() && text[at + 1] != '&' && text[at + 1] != ' ' &&
        !entity.match(text.substr(at + 1)))
      return true;
  return false;
}

bool takesMnemonic(Attribute attribute) {
  return attribute == Attribute::Label || attribute == Attribute::PartLabel;
}

bool isNoLimit(Attribute attribute, double bound) {
  constexpr double highest = std::numeric_limits<int>::max();
  return (attribute == Attribute::Maximum && bound >= highest) ||
         (attribute == Attribute::Minimum && bound <= -highest);
}

static bool givesNoLimit(Attribute attribute, const Expr &value, Unit &unit) {
  Expr::EvalResult result;
  if (!isBound(attribute) || value.isValueDependent() || !value.EvaluateAsRValue(result, unit.ast))
    return false;
  const APValue &number = result.Val;
  return isNoLimit(attribute, number.isInt()     ? number.getInt().signedRoundToDouble()
                              : number.isFloat() ? number.getFloat().convertToDouble()
                                                 : 0);
}

void describeValue(Site &site, const Expr &value, Unit &unit) {
  if (isBlank(value, unit) || givesNoLimit(site.attribute, value, unit))
    site.traits.emplace_back(trait::blank);
  if (constantFlag(value, unit) == true)
    site.traits.emplace_back(trait::alwaysTrue);
  if (!isText(value.getType()))
    return;
  site.traits.emplace_back(trait::text);
  const std::string literal = literalIn(value);
  // Only a call can set a shortcut with the text. Elsewhere that is a site of its own.
  if (takesMnemonic(site.attribute) &&
      (hasMnemonic(literal) ||
       (site.subject == Subject::Update && StringRef(site.toolkitClass).contains("Menu") &&
        StringRef(literal).contains('\t'))))
    site.traits.emplace_back(trait::keyInText);
}

void addMarkupText(std::vector<MarkupSetting> &settings, pugi::xml_node element,
                   Attribute attribute, StringRef text) {
  if (text.trim().empty())
    return;
  settings.push_back({element, attribute, {trait::text}});
  if (takesMnemonic(attribute) && hasMnemonic(text))
    settings.back().traits.emplace_back(trait::keyInText);
}

void addMarkupFlag(std::vector<MarkupSetting> &settings, pugi::xml_node element,
                   Attribute attribute, bool flag, bool usual) {
  settings.push_back({element, attribute, {trait::boolean}});
  if (flag == usual)
    settings.back().traits.emplace_back(trait::blank);
}

std::string spellAttribute(Attribute attribute) {
#define GUIMUT_NAME(name, stored, words) #name,
  static constexpr const char *names[] = {GUIMUT_ATTRIBUTES(GUIMUT_NAME)};
#undef GUIMUT_NAME
  return std::string("::guimut::Attribute::") + names[static_cast<int>(attribute)];
}

} // namespace guimut
