#include "tracking/inference/int8_network.h"

#include <tbb/enumerable_thread_specific.h>

#include <cstring>
#include <dnnl.hpp>
#include <optional>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/statistics.h"

// This function is in GCC's OpenMP, which oneDNN uses. Other compilers cannot find its header.
extern "C" void omp_set_num_threads(int);  // NOLINT(readability-identifier-naming)

namespace filmroom::tracking {
namespace int8 {

using Memory = dnnl::memory;
using Type = Memory::data_type;
using Tag = Memory::format_tag;

struct Layer {
  enum Kind { kConvolution, kSum, kHead };

  Kind kind = kConvolution;
  int input = 0;   // 0 is the picture, and n the output of the n-th layer
  int addend = 0;  // of a sum; as large as the input, or half as large
  int channels = 0;
  int size = 0;
  int stride = 1;
  std::vector<float> scales;
  std::vector<float> biases;    // added after scaling
  std::vector<int8_t> weights;  // by output, row, column and input
};

class ModelFile {
 public:
  explicit ModelFile(const std::filesystem::path& path) : path_(path) {
    constexpr size_t kMaxBytes = 64 << 20;
    constexpr std::string_view kHeading = "filmroom byte network 1\n";
    if (!std::filesystem::is_regular_file(path))
      throw InputError(path, "this model is missing; install filmroom again");
    content_ = ReadTextFile(path, kMaxBytes);
    Check(content_.starts_with(kHeading));
    at_ = kHeading.size();
  }

  std::vector<Layer> Layers() {
    std::vector<Layer> layers;
    while (at_ < content_.size()) layers.push_back(NextLayer());
    Check(!layers.empty() && layers.back().kind == Layer::kHead &&
          (shapes_.back() == Shape{5, 4} || shapes_.back() == Shape{6, 4}));
    return layers;
  }

 private:
  using Shape = std::pair<int, int>;  // channels, and the picture's pixels to a cell

  void Check(bool valid) const {
    if (!valid) throw InputError(path_, "this model is damaged; install filmroom again");
  }

  template <typename T>
  std::vector<T> Read(int count) {
    Check(count * sizeof(T) <= content_.size() - at_);
    std::vector<T> values(count);
    std::memcpy(values.data(), &content_[at_], count * sizeof(T));
    at_ += count * sizeof(T);
    return values;
  }

  int Number(int min, int max) {
    const int number = Read<int32_t>(1).front();
    Check(number >= min && number <= max);
    return number;
  }

  Layer NextLayer() {
    Layer layer{static_cast<Layer::Kind>(Number(0, 2)), Number(0, Count(shapes_) - 1)};
    const auto [channels, stride_px] = shapes_[layer.input];
    if (layer.kind == Layer::kSum) {
      layer.addend = Number(1, Count(shapes_) - 1);
      Read<int32_t>(2);
      const Shape other = shapes_[layer.addend];
      Check(other == Shape{channels, stride_px} || other == Shape{channels, 2 * stride_px});
      layer.channels = channels;
    } else {
      layer.channels = Number(1, 512);
      layer.size = Number(1, 3);
      layer.stride = Number(1, 2);
      layer.scales = Read<float>(layer.channels);
      layer.biases = Read<float>(layer.channels);
      layer.weights = Read<int8_t>(layer.channels * layer.size * layer.size * channels);
    }
    Check(layer.size != 2 && layer.stride * stride_px <= Int8Network::kCoarsestStridePx &&
          (layer.kind == Layer::kHead) == (at_ == content_.size()));
    shapes_.emplace_back(layer.channels, layer.stride * stride_px);
    return layer;
  }

  std::filesystem::path path_;
  std::string content_;
  size_t at_ = 0;
  std::vector<Shape> shapes_ = {{3, 1}};
};

void AddEnlarged(const cv::Mat& large, const cv::Mat& small, cv::Mat& sum) {
  if (small.size() == large.size()) return cv::add(large, small, sum);
  const size_t cell = small.elemSize();
  cv::Mat row(1, large.cols, large.type());
  for (int y = 0; y < large.rows; ++y) {
    for (int x = 0; y % 2 == 0 && x < large.cols; ++x)
      std::memcpy(row.ptr(0, x), small.ptr(y / 2, x / 2), cell);
    cv::add(large.row(y), row, sum.row(y));
  }
}

// One layer, compiled for its input and output.
class Convolution {
 public:
  Convolution(Layer layer, const cv::Mat& input, const cv::Mat& output, dnnl::stream& stream) {
    const dnnl::engine engine = stream.get_engine();
    const auto over = [&](const cv::Mat& cells) {
      return Memory({{1, cells.channels(), cells.rows, cells.cols},
                     cells.depth() == CV_8U ? Type::u8 : Type::f32,
                     Tag::nhwc},
                    engine, cells.data);
    };
    const auto each_output = [&](const std::vector<float>& values) {
      Memory memory({{layer.channels}, Type::f32, Tag::x}, engine);
      std::memcpy(memory.get_data_handle(), values.data(), values.size() * sizeof(float));
      return memory;
    };
    const Memory::dims kernel = {layer.channels, input.channels(), layer.size, layer.size};
    const Memory::dims strides = {layer.stride, layer.stride};
    const Memory::dims padding = {layer.size / 2, layer.size / 2};
    const auto describe = [&](const auto& make) {
      return make(dnnl::prop_kind::forward_inference, dnnl::algorithm::convolution_direct,
                  over(input).get_desc(), Memory::desc(kernel, Type::s8, Tag::any),
                  each_output(layer.biases).get_desc(), over(output).get_desc(), strides, padding,
                  padding);
    };
    // Saturating to a byte is the ReLU.
    using Forward = dnnl::convolution_forward;
    dnnl::primitive_attr attributes;
#if DNNL_VERSION_MAJOR < 3
    for (int i = 0; i < layer.channels; ++i) layer.biases[i] /= layer.scales[i];
    attributes.set_output_scales(1 << 1, layer.scales);
    const Forward::primitive_desc chosen(
        describe([](const auto&... parts) { return Forward::desc(parts...); }), attributes, engine);
#else
    attributes.set_scales_mask(DNNL_ARG_WEIGHTS, 1);
    arguments_[DNNL_ARG_ATTR_SCALES | DNNL_ARG_WEIGHTS] = each_output(layer.scales);
    const auto chosen = describe([&](const auto&... parts) {
      return Forward::primitive_desc(engine, parts..., attributes);
    });
#endif
    Memory stored({kernel, Type::s8, Tag::ohwi}, engine, layer.weights.data());
    Memory packed(chosen.weights_desc(), engine);
    dnnl::reorder(stored, packed).execute(stream, stored, packed);
    primitive_ = Forward(chosen);
    arguments_.insert({{DNNL_ARG_SRC, over(input)},
                       {DNNL_ARG_WEIGHTS, packed},
                       {DNNL_ARG_BIAS, each_output(layer.biases)},
                       {DNNL_ARG_DST, over(output)}});
  }

  void Run(const dnnl::stream& stream) const { primitive_.execute(stream, arguments_); }

 private:
  dnnl::primitive primitive_;
  std::unordered_map<int, Memory> arguments_;
};

// The whole network, for one thread and one size of picture.
class CompiledNetwork {
 public:
  CompiledNetwork(const std::vector<Layer>& layers, cv::Size size)
      : layers_(layers), cells_{cv::Mat3b(size)} {
    omp_set_num_threads(1);  // for this thread alone
    for (const Layer& layer : layers) {
      const cv::Mat input = cells_[layer.input];
      cells_.emplace_back(input.size() / layer.stride,
                          CV_MAKETYPE(layer.kind == Layer::kHead ? CV_32F : CV_8U, layer.channels));
      auto& convolution = convolutions_.emplace_back();
      if (layer.kind != Layer::kSum) convolution.emplace(layer, input, cells_.back(), stream_);
    }
  }

  cv::Size size() const { return cells_.front().size(); }

  cv::Mat Run(const cv::Mat3b& picture) {
    picture.copyTo(cells_.front());
    for (size_t i = 0; i < layers_.size(); ++i) {
      if (convolutions_[i]) {
        convolutions_[i]->Run(stream_);
      } else {
        AddEnlarged(cells_[layers_[i].input], cells_[layers_[i].addend], cells_[i + 1]);
      }
    }
    return cells_.back();
  }

 private:
  const std::vector<Layer>& layers_;
  dnnl::engine engine_{dnnl::engine::kind::cpu, 0};
  dnnl::stream stream_{engine_};
  std::vector<cv::Mat> cells_;
  std::vector<std::optional<Convolution>> convolutions_;
};

}  // namespace int8

struct Int8Network::Engine {
  std::vector<int8::Layer> layers;
  tbb::enumerable_thread_specific<std::optional<int8::CompiledNetwork>> compiled;
};

Int8Network::Int8Network(const std::filesystem::path& path) : engine_(std::make_unique<Engine>()) {
  engine_->layers = int8::ModelFile(path).Layers();
}

Int8Network::~Int8Network() = default;

cv::Mat Int8Network::Run(const cv::Mat3b& picture) const {
  std::optional<int8::CompiledNetwork>& network = engine_->compiled.local();
  if (!network || network->size() != picture.size())
    network.emplace(engine_->layers, picture.size());
  return network->Run(picture);
}

}  // namespace filmroom::tracking
