#include "ui/shell/language.h"

#include "core/base/text.h"

#include <QApplication>
#include <QFontInfo>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace segscope {
namespace {

constexpr auto settingsKey = "language";

std::string translateCoreText(const char* source)
{
    // lupdate files a call under either context, depending on whether it could resolve the namespace.
    const QString text = QCoreApplication::translate("segscope::Text", source);
    return (text != source ? text : QCoreApplication::translate("Text", source)).toStdString();
}

/// On a non-Chinese system, font fallback would select the Japanese glyph variants.
void preferChineseGlyphs()
{
    QFont font = QApplication::font();
    font.setFamilies({QFontInfo(font).family(), "Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"});
    QApplication::setFont(font);
}

}  // namespace

const std::vector<Language>& getLanguages()
{
    static const std::vector<Language> list{{"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}};
    return list;
}

QString selectLanguage(const QStringList& preferred)
{
    for (const QString& tag : preferred)
        for (const Language& language : getLanguages())
            if (const QLocale requested(tag), supported(language.code);
                requested.language() == supported.language() && requested.script() == supported.script())
                return language.code;
    return getLanguages().front().code;
}

QString getPreferredLanguage()
{
    return QSettings().value(settingsKey).toString();
}

void setPreferredLanguage(const QString& code)
{
    QSettings().setValue(settingsKey, code);
}

void installLanguage(const QString& code)
{
    [[maybe_unused]] static const bool isTranslatorSet = (Text::setTranslator(translateCoreText), true);
    const QString language = selectLanguage(code.isEmpty() ? QLocale::system().uiLanguages() : QStringList(code));
    for (QTranslator* old : qApp->findChildren<QTranslator*>()) {
        QCoreApplication::removeTranslator(old);
        delete old;
    }
    for (const QString& pathPrefix :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QStringLiteral(":/translations/segscope_")})
        if (auto* translator = new QTranslator(qApp); translator->load(pathPrefix + language))
            QCoreApplication::installTranslator(translator);
    qApp->setProperty(settingsKey, language);
    if (language == "zh_CN")
        preferChineseGlyphs();
}

QString getInstalledLanguage()
{
    return selectLanguage({qApp->property(settingsKey).toString()});
}

}  // namespace segscope
