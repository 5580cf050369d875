"""What the pages draw. Only this package and the pages import Streamlit."""
