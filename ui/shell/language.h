#pragma once

#include <QStringList>

namespace segscope {

struct Language {
    QString code;  ///< As in translations/segscope_CODE.ts
    QString name;  ///< In that language
};

/// Returns the supported languages, English first.
const std::vector<Language>& getLanguages();
/// Returns the code of the first supported language in `preferred` (tags such as "de-AT"), or "en".
QString selectLanguage(const QStringList& preferred);

/// Returns the code selected in the menu, or an empty string for the system language.
QString getPreferredLanguage();
void setPreferredLanguage(const QString& code);

/// Installs the translators for the window, the core and Qt. Existing widgets are not retranslated. An empty `code`
/// selects the system language.
void installLanguage(const QString& code);
QString getInstalledLanguage();

}  // namespace segscope
