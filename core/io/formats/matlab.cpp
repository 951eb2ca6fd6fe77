#include "core/io/formats/matlab_classes.h"
#include "core/io/formats/matlab_validation.h"
#include "core/io/internal/formats.h"

#include <matio.h>

#include <algorithm>
#include <array>
#include <format>
#include <mutex>
#include <utility>

namespace segscope::io {
namespace {

using Variable = std::shared_ptr<matvar_t>;

/// matio reports corruption only through its log.
thread_local std::string firstLoggedError;

void recordLoggedError(int level, char* message)
{
    if (level <= MATIO_LOG_LEVEL_CRITICAL && firstLoggedError.empty())
        firstLoggedError = message;
}

struct MatNumericClass {
    std::string_view name;
    matio_classes id;
    Element element;
};

constexpr std::array<MatNumericClass, 11> matNumericClasses{{{"uint8", MAT_C_UINT8, Element::UInt8},
                                                             {"logical", MAT_C_UINT8, Element::UInt8},
                                                             {"int8", MAT_C_INT8, Element::Int8},
                                                             {"uint16", MAT_C_UINT16, Element::UInt16},
                                                             {"int16", MAT_C_INT16, Element::Int16},
                                                             {"uint32", MAT_C_UINT32, Element::UInt32},
                                                             {"int32", MAT_C_INT32, Element::Int32},
                                                             {"uint64", MAT_C_UINT64, Element::UInt64},
                                                             {"int64", MAT_C_INT64, Element::Int64},
                                                             {"single", MAT_C_SINGLE, Element::Float32},
                                                             {"double", MAT_C_DOUBLE, Element::Float64}}};

std::optional<Element> getMatElement(const matvar_t& variable)
{
    const auto* found = std::ranges::find(matNumericClasses, variable.class_type, &MatNumericClass::id);
    return found == matNumericClasses.end() || variable.isComplex != 0 ? std::nullopt : std::optional(found->element);
}

/// Corrects the class that matio derived from a truncated `className`; see readMat73Classes.
void restoreMatClass(matvar_t& variable, std::string_view className)
{
    const auto* found = std::ranges::find(matNumericClasses, className, &MatNumericClass::name);
    if (variable.class_type == MAT_C_EMPTY && variable.dims != nullptr && found != matNumericClasses.end())
        variable.class_type = found->id;
    else if (className == "char")
        variable.class_type = MAT_C_CHAR;
}

Shape getMatShape(const matvar_t& variable)
{
    return variable.dims == nullptr ? Shape{0} : Shape(variable.dims, variable.dims + variable.rank);
}

std::string getFieldName(const matvar_t& variable, size_t field)
{
    char* const* names = Mat_VarGetStructFieldnames(&variable);
    if (names == nullptr || names[field] == nullptr)
        throw makeCorruptFileError(Text::tr("a field has no name").str());
    return names[field];
}

/// Visits each numeric array within cells and structs, under the name that MATLAB would use for it.
void forEachArray(const matvar_t* variable, const std::string& name,
                  const std::function<void(const matvar_t&, const std::string&)>& visit)
{
    if (variable == nullptr)
        return;
    if (getMatElement(*variable))
        visit(*variable, name);
    const bool isStruct = variable->class_type == MAT_C_STRUCT;
    if ((!isStruct && variable->class_type != MAT_C_CELL) || variable->data == nullptr)
        return;
    const std::span members(static_cast<matvar_t**>(variable->data), variable->nbytes / sizeof(matvar_t*));
    const size_t fieldCount = isStruct ? Mat_VarGetNumberOfFields(const_cast<matvar_t*>(variable)) : 1;
    for (size_t i = 0; fieldCount > 0 && i < members.size(); ++i) {
        const size_t index = i / fieldCount + 1;
        if (!isStruct)
            forEachArray(members[i], std::format("{}{{{}}}", name, index), visit);
        else if (members.size() > fieldCount)
            forEachArray(members[i], std::format("{}({}).{}", name, index, getFieldName(*variable, i % fieldCount)),
                         visit);
        else
            forEachArray(members[i], std::format("{}.{}", name, getFieldName(*variable, i)), visit);
    }
}

}  // namespace

FileContents decodeMat(const std::filesystem::path& path, std::string_view bytes)
{
    static std::mutex hdf5Mutex;
    std::unique_lock lock(hdf5Mutex);
    // HDF5 keeps its error handler per thread.
    [[maybe_unused]] thread_local const int logging = Mat_LogInitFunc("segscope", recordLoggedError);
    std::map<std::string, std::string> classes;
    if (bytes.starts_with("MATLAB 7.3")) {
        classes = readMat73Classes(path);
    } else {
        lock.unlock();
        validateMat5(bytes);
    }

    firstLoggedError.clear();
    const std::unique_ptr<mat_t, decltype(&Mat_Close)> file(Mat_Open(path.c_str(), MAT_ACC_RDONLY), Mat_Close);
    if (!file)
        throw makeTruncatedFileError();

    FileContents contents{.format = "MATLAB"};
    while (matvar_t* next = Mat_VarReadNextInfo(file.get())) {
        const Variable variable(next, Mat_VarFree);
        const std::string name = variable->name != nullptr ? variable->name : "";
        if (const auto found = classes.find(name); found != classes.end())
            restoreMatClass(*next, found->second);
        ++contents.variableCount;
        int64_t valueCount = 0;
        forEachArray(next, name, [&](const matvar_t& array, const std::string&) {
            const StoredArray declared{.element = *getMatElement(array), .shape = getMatShape(array)};
            validateArraySize(declared.shape, getByteSize(declared.element));
            validateArraySize({valueCount += declared.getValueCount()}, getByteSize(declared.element));
        });
        if (valueCount == 0)
            continue;
        if (Mat_VarReadDataAll(file.get(), next) != 0 || !firstLoggedError.empty())
            throw makeCorruptFileError(firstLoggedError.empty() ? name : firstLoggedError);
        forEachArray(next, name, [&](const matvar_t& array, const std::string& fullName) {
            const StoredArray stored{.name = fullName,
                                     .element = *getMatElement(array),
                                     .shape = getMatShape(array),
                                     .columnMajor = true,
                                     .data = static_cast<const char*>(array.data),
                                     .owner = variable};
            if (stored.data != nullptr &&
                std::cmp_greater_equal(array.nbytes, stored.getValueCount() * getByteSize(stored.element)))
                contents.arrays.push_back(stored);
        });
    }
    if (!firstLoggedError.empty())
        throw makeCorruptFileError(firstLoggedError);
    return contents;
}

}  // namespace segscope::io
