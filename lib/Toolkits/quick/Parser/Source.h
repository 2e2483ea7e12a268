// A QML file as Qt reads it, with the way back from Qt's positions to the file's bytes.
#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QtQml/private/qqmljsast_p.h>

#include <vector>

namespace guimut::quick {

namespace ast = QQmlJS::AST;

class Source {
public:
  explicit Source(const QByteArray &bytes)
      : text(QString::fromUtf8(bytes.constData(), bytes.size())) {
    const QByteArray mark = "\xEF\xBB\xBF", replacement = "\xEF\xBF\xBD";
    int at = bytes.startsWith(mark) && !text.startsWith(QChar::ByteOrderMark) ? 3 : 0;
    for (const QChar letter : text) {
      offsets.push_back(at);
      const bool isInvalid =
          letter == QChar::ReplacementCharacter && bytes.mid(at, 3) != replacement;
      // Each half of a pair stands for two of its four bytes.
      at += isInvalid || letter.unicode() < 0x80               ? 1
            : letter.unicode() < 0x800 || letter.isSurrogate() ? 2
                                                               : 3;
    }
    offsets.push_back(at);
  }

  QJsonArray span(quint32 begin, quint32 end) const { return {offsets.at(begin), offsets.at(end)}; }
  QJsonArray span(const QQmlJS::SourceLocation &token) const {
    return span(token.begin(), token.end());
  }
  QJsonArray span(const ast::Node *node) const { return span(beginOf(node), endOf(node)); }

  /// Qt leaves the backticks out of a template's tokens.
  quint32 beginOf(const ast::Node *node) const {
    const quint32 begin = node->firstSourceLocation().begin();
    return begin > 0 && text[begin - 1] == '`' && text[begin] != '`' ? begin - 1 : begin;
  }

  quint32 endOf(const ast::Node *node) const { return node->lastSourceLocation().end(); }

  const QString text;

private:
  std::vector<int> offsets;
};

/// "Layout.fillWidth".
inline QString dottedName(const ast::UiQualifiedId *id) {
  return id->name.toString() + (id->next ? '.' + dottedName(id->next) : "");
}

/// The same for an expression that is only names. Empty for any other.
inline QString dottedName(ast::Node *expression) {
  if (const auto *name = ast::cast<ast::IdentifierExpression *>(expression))
    return name->name.toString();
  if (ast::cast<ast::ThisExpression *>(expression))
    return "this";
  const auto *member = ast::cast<ast::FieldMemberExpression *>(expression);
  const QString base = member && member->dotToken.length == 1 ? dottedName(member->base) : "";
  return base.isEmpty() ? "" : base + '.' + member->name.toString();
}

} // namespace guimut::quick
