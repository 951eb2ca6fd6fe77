#include "core/io/formats/matlab_classes.h"

#include "core/io/internal/formats.h"

#include <QScopeGuard>

#include <hdf5.h>

#include <array>

namespace segscope::io {
namespace {

/// Returns an empty string if the attribute is absent or is not one string of fixed length.
std::string readClassAttribute(hid_t file, const char* variable)
{
    if (H5Aexists_by_name(file, variable, "MATLAB_class", H5P_DEFAULT) <= 0)
        return {};
    const hid_t attribute = H5Aopen_by_name(file, variable, "MATLAB_class", H5P_DEFAULT, H5P_DEFAULT);
    const hid_t type = H5Aget_type(attribute);
    std::array<char, 64> text{};
    if (H5Tget_class(type) == H5T_STRING && H5Tis_variable_str(type) == 0 && H5Tget_size(type) < text.size() &&
        H5Aget_storage_size(attribute) == H5Tget_size(type))
        H5Aread(attribute, type, text.data());
    H5Tclose(type);
    H5Aclose(attribute);
    return text.data();
}

}  // namespace

std::map<std::string, std::string> readMat73Classes(const std::filesystem::path& path)
{
    const hid_t file = H5Fopen(path.string().c_str(), H5F_ACC_RDONLY, H5P_DEFAULT);
    const QScopeGuard closeFile([&] { H5Fclose(file); });
    std::map<std::string, std::string> classes;
    const auto addVariable = [](hid_t root, const char* name, const H5L_info_t*, void* target) -> herr_t {
        // The groups #refs# and #subsystem# hold the members of other variables.
        if (name[0] != '#')
            static_cast<decltype(classes)*>(target)->emplace(name, readClassAttribute(root, name));
        return 0;
    };
    if (H5Literate(file, H5_INDEX_NAME, H5_ITER_NATIVE, nullptr, addVariable, &classes) < 0)
        throw makeCorruptFileError(Text::tr("its variables cannot be listed").str());
    return classes;
}

}  // namespace segscope::io
