module Engine
  module Game
    module Meta
    end
  end
end
